import { readdirSync } from 'node:fs';
import { parseAllDocuments } from 'yaml';
import {
  assessAmong,
  assessorFor,
  readFixture,
} from './__testUtils__/scenario';

// Step, status, diagnosis (the deletion's code, else the error's), verdict, next stage, findings.
const STEPS = `
01 progressing -                              blocked -       -
02 ready       -                              ready   destroy -
03 ready       -                              blocked prepare not-composed,not-composed
04 progressing -                              blocked prepare -
05 ready       -                              blocked prepare -
06 failing     destroy-guarded                blocked -       guarded-bucket-removed,schedule-unlabelled
07 failing     state-undecryptable            blocked prepare -
08 failing     state-credentials-refused      blocked prepare -
09 failing     compose-failed                 blocked -       bucket-undeclared,bucket-suffix-malformed,not-composed
10 ready       -                              blocked -       -
11 ready       -                              ready   destroy -
12 deleting    deletion-running               blocked -       -
13 deleting    deletion-awaits-bucket-removal blocked -       -
14 absent      -                              blocked remove  -
15 absent      -                              blocked remove  -
16 absent      -                              blocked -       -
20 stuck       deletion-guarded               blocked -       -
21 stuck       deletion-bucket-not-empty      blocked -       -
22 stuck       deletion-bucket-not-empty      blocked -       -
23 stuck       deletion-bucket-not-empty      blocked -       -
24 absent      -                              blocked remove  -
30 stuck       deletion-usage-deadlock        blocked -       -
31 absent      deletion-namespace-held        blocked -       -
32 absent      -                              blocked -       -
33 stuck       deletion-usage-deadlock        blocked -       -
40 paused      -                              blocked prepare reconcile-paused
41 ready       -                              ready   destroy destroys-nothing
42 absent      -                              blocked remove  workspace-missing
43 progressing -                              blocked prepare -
44 failing     destroy-guarded                blocked -       guarded-bucket-removed
45 ready       -                              blocked prepare -
`
  .trim()
  .split('\n')
  .map(line => line.split(/ +/));

const FLUX = 'kustomize.toolkit.fluxcd.io';

/** Flux was not running when the steps were recorded, so its part is simulated. */
function withFlux(objects: any[]) {
  const labels = {
    [`${FLUX}/name`]: 'apps',
    [`${FLUX}/namespace`]: 'flux-system',
  };
  objects
    .filter(({ kind }) => kind === 'TofuWorkspace')
    .forEach(
      ({ metadata }) => (metadata.labels = { ...metadata.labels, ...labels }),
    );
  return objects.concat({
    apiVersion: `${FLUX}/v1`,
    kind: 'Kustomization',
    metadata: { name: 'apps', namespace: 'flux-system' },
    spec: { prune: true },
    status: { conditions: [{ type: 'Ready', status: 'True' }] },
  });
}

const files = readdirSync(`${__dirname}/../__fixtures__/recorded`).filter(
  file => file.endsWith('.yaml'),
);

it.each(files)('reads what the real controllers left at %s', async file => {
  const text = readFixture(`recorded/${file}`);
  const at = /^# Recorded at: (.*)/m.exec(text)![1];
  const objects = parseAllDocuments(text).flatMap(
    document => document.toJS() ?? [],
  );
  const buckets = [
    .../^# Buckets: (.*)/m.exec(text)![1].matchAll(/([\w-]+) \((.*?)\)/g),
  ];
  const probes = Object.fromEntries(
    buckets.map(([, name, contents]) => [
      name,
      { at, empty: contents === 'empty' },
    ]),
  );

  const report = assessAmong(
    await assessorFor(),
    { talos: withFlux(objects) },
    {
      probes: { ...probes, buckets: { at, state: 'missing' } },
      surroundings: { now: new Date(at) },
    },
    objects.find(({ kind }) => kind === 'Namespace')?.metadata.name,
  );

  const step = file.slice(0, 2);
  expect(
    [
      step,
      report.status,
      report.deletion?.code ?? report.error?.code ?? '-',
      report.decommission.verdict,
      report.decommission.nextStage ?? '-',
      report.findings.map(({ code }) => code).join() || '-',
    ].join(' '),
  ).toBe(STEPS.find(([number]) => number === step)?.join(' '));
  expect(JSON.stringify(report)).not.toMatch(/H4sI|for_each|File \\"/);
});
