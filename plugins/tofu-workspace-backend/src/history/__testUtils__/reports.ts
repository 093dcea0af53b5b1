export const HETZNER = 'https://fsn1.your-objectstorage.com';

export const bucket = (name, rest = {}) => ({
  name,
  store: 'hetzner',
  endpoint: HETZNER,
  guard: 'on',
  declared: true,
  composed: true,
  ...rest,
});

export const record = (name, rest = {}) => ({
  name,
  zoneId: 'zone',
  composed: true,
  ...rest,
});

export const state = path => ({ backend: 's3', bucket: 'states', path });

/** The fields of a healthy app's report that history reads. */
export const report = (rest = {}) => ({
  status: 'ready',
  statusReason: 'The reason.',
  freshness: { live: true, problems: [] },
  complete: { buckets: true, dnsRecords: true },
  workspace: { name: 'workspace' },
  buckets: [bucket('wiki-aaaaaaaa')],
  dnsRecords: [record('wiki.int.test')],
  state: state('wiki/state.tfstate'),
  decommission: { phase: 'active' },
  ...rest,
});

export const absent = (rest = {}) =>
  report({
    status: 'absent',
    workspace: undefined,
    buckets: [],
    dnsRecords: [],
    state: undefined,
    decommission: { phase: 'no-workspace' },
    ...rest,
  });
