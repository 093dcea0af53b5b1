/** Reads an endpoint as people write it: with a scheme, or without for HTTPS. */
export function parseEndpoint(endpoint: string): URL | undefined {
  const text = endpoint.trim();
  try {
    const url = new URL(text.includes('://') ? text : `https://${text}`);
    return ['http:', 'https:'].includes(url.protocol) ? url : undefined;
  } catch {
    return undefined;
  }
}

/**
 * The same text for every spelling of one endpoint. A path is kept, because
 * restic takes its first step for the bucket.
 */
export function endpointKey(endpoint: string): string {
  const url = parseEndpoint(endpoint);
  if (!url) {
    return endpoint;
  }
  const host = url.hostname.replace(/\.$/, '');
  const port = ['', '80', '443'].includes(url.port) ? '' : `:${url.port}`;
  return `${host}${port}${url.pathname.replace(/\/+$/, '')}`;
}
