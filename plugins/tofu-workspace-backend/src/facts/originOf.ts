/** An endpoint as `scheme://host[:port]`, without credentials. Undefined when it is no HTTP address. */
export function originOf(endpoint: string | undefined): string | undefined {
  const text = endpoint?.trim();
  if (!text) {
    return undefined;
  }
  // restic and OpenTofu both take a bare host to mean HTTPS.
  const url = URL.parse(text.includes('://') ? text : `https://${text}`);
  return url && /^https?:$/.test(url.protocol) && /^[\w.:[\]-]+$/.test(url.host)
    ? url.origin
    : undefined;
}

/** What two spellings of one endpoint have in common. */
export function hostOf(origin: string): string {
  return origin.slice(origin.indexOf('://') + 3);
}
