import { type AppSummary, emptySummary } from '../fleet/AppSummary';
import { countTotals } from './countTotals';
import { pageOf } from './pageOf';
import { selectRows } from './selectRows';
import { toCsv } from './toCsv';

function app(namespace: string, status: any, more: any = {}): AppSummary {
  const { cluster = 'talos', owner = 'a', ...rest } = more;
  const entities = [
    {
      ref: `component:default/${namespace}`,
      owners: [`group:default/${owner}`],
    },
  ];
  return {
    ...emptySummary({ cluster, namespace, status, entities }),
    row: { statusReason: '', verdict: 'blocked', phase: 'active' },
    ...rest,
  };
}
const bucket = (name: string) => ({ name, store: 's3', guard: 'on' });
const finding = (code: string, severity: string, title = code) => ({
  code,
  severity,
  title,
  fix: 'Fix it.',
});

const apps = [
  app('blog', 'ready', { buckets: [bucket('hz-1'), bucket('b2-1')] }),
  app('wiki', 'ready', {
    owner: 'b',
    dnsRecords: [{ name: 'Docs.int', targets: [], routes: [] }],
    findings: [finding('overdue', 'warning'), finding('overdue', 'info')],
  }),
  app('shop', 'failing', {
    cluster: 'staging',
    findings: [finding('claimed', 'error'), finding('overdue', 'warning')],
  }),
  app('mail', 'stuck'),
  app('gone', 'absent', { row: undefined, leftovers: [{ name: 'hz-old' }] }),
];

const namespaces = (query: any, view: any = 'apps') =>
  selectRows(apps, view, query)
    .slice()
    .map((row: any) => row.namespace);

describe('rows', () => {
  it.each([
    [{}, ['mail', 'shop', 'wiki', 'blog']],
    [{ order: 'desc' }, ['blog', 'wiki', 'shop', 'mail']],
    [{ sort: 'name' }, ['blog', 'mail', 'shop', 'wiki']],
    [{ sort: 'cluster' }, ['shop', 'blog', 'mail', 'wiki']],
    [{ sort: 'owner', order: 'desc' }, ['wiki', 'shop', 'mail', 'blog']],
    [{ status: 'ready', owner: 'group:default/a' }, ['blog']],
    [{ cluster: 'staging' }, ['shop']],
    [{ finding: 'overdue' }, ['shop', 'wiki']],
    [{ phase: 'prepared' }, []],
    [{ search: ' HZ-1 ' }, ['blog']],
    [{ search: 'docs.int' }, ['wiki']],
  ])('for %j are %j', (query, expected) => {
    expect(namespaces(query)).toEqual(expected);
  });

  it("narrow to the bucket that is searched for, not to all of its app's", () => {
    const rows = selectRows(apps, 'buckets', { search: 'b2' }).slice();
    expect(rows.map(row => row.bucket.name)).toEqual(['b2-1']);
    expect(namespaces({ search: 'blog' }, 'buckets')).toHaveLength(2);
  });

  it('of findings go by severity and narrow to the code', () => {
    const rows = selectRows(apps, 'findings', { finding: 'overdue' }).slice();
    expect(rows.map(row => [row.namespace, row.finding.severity])).toEqual([
      ['shop', 'warning'],
      ['wiki', 'warning'],
      ['wiki', 'info'],
    ]);
  });
});

describe('pages', () => {
  const rows = selectRows(apps, 'apps', {});

  it('lead forwards and back through every row', () => {
    const first = pageOf(rows, { limit: 3 });
    const second = pageOf(rows, { limit: 3, cursor: first.nextCursor });
    expect([...first.items, ...second.items]).toEqual(rows.slice());
    expect([first.previousCursor, second.nextCursor]).toEqual([
      undefined,
      undefined,
    ]);
    expect(pageOf(rows, { limit: 3, cursor: second.previousCursor })).toEqual(
      first,
    );
  });

  it('refuse a cursor that is not ours', () => {
    expect(() => pageOf(rows, { cursor: '12' })).toThrow(/parameter cursor/);
  });
});

it('totals count each app once, and not what is no app', () => {
  expect(countTotals(apps)).toMatchObject({
    apps: 4,
    status: { ready: 2, failing: 1, stuck: 1 },
    clusters: { talos: 3, staging: 1 },
    owners: { 'group:default/a': 3, 'group:default/b': 1 },
    findings: { overdue: 2, claimed: 1 },
    views: { apps: 4, buckets: 2, findings: 4, leftovers: 1, pools: 0 },
  });
});

describe('CSV', () => {
  it.each([
    ['=1+1', "'=1+1"],
    ['+1', "'+1"],
    ['-1', "'-1"],
    ['@SUM(A1)', "'@SUM(A1)"],
    [' \t=1', "'=1"],
    ['a;=1', '"a;=1"'],
    ['a\n=1', '"a\n=1"'],
    ['say "a", b', '"say ""a"", b"'],
  ])('keeps %j as text', (title, cell) => {
    const rows = selectRows(
      [app('wiki', 'ready', { findings: [finding('code', 'info', title)] })],
      'findings',
      {},
    );
    expect(toCsv('findings', rows.slice())).toContain(`,info,${cell},Fix it.`);
  });

  it('writes what is not known as unknown, not as empty', () => {
    const rows = selectRows(apps, 'apps', { search: 'mail' }).slice();
    expect(toCsv('apps', rows).split('\r\n')).toEqual([
      'cluster,namespace,status,entities,owners,reason,buckets,dnsRecords,findings,verdict,phase',
      'talos,mail,stuck,component:default/mail,group:default/a,,unknown,unknown,,blocked,active',
      '',
    ]);
  });
});
