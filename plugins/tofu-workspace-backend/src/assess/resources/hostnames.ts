import type { Objects } from '../gatherObjects';

const DNS_NAME =
  /^(\*\.)?[a-z\d]([a-z\d-]*[a-z\d])?(\.[a-z\d]([a-z\d-]*[a-z\d])?)*$/i;

/** False for a placeholder that was never filled in, such as `app.${DOMAIN}`. */
export function isHostname(name: string): boolean {
  return name.length <= 253 && DNS_NAME.test(name);
}

export function canonical(hostname: string): string {
  return hostname.toLowerCase().replace(/\.$/, '');
}

/** Every hostname that an internal route, the module or an output names. */
export function hostnamesOf({ internalRoutes, workspaces }: Objects): string[] {
  return [
    ...internalRoutes.flatMap(route => route.hostnames.filter(isHostname)),
    ...workspaces.flatMap(({ module, outputRecords }) => [
      ...module.resources.flatMap(({ role, name }) =>
        role === 'dns-record' && name ? name : [],
      ),
      ...outputRecords.map(record => record.name),
    ]),
  ].map(canonical);
}
