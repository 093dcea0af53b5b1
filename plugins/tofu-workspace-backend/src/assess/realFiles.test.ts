import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { parseAllDocuments } from 'yaml';
import { assessScenario } from './__testUtils__/scenario';

const FILES = `${__dirname}/../../../../../shared/data/real-files`;

/** The published objects, moved into the healthy app's namespace. */
function publishedObjects(folder: string, kind: string) {
  return readdirSync(`${FILES}/${folder}`)
    .flatMap(file =>
      parseAllDocuments(readFileSync(`${FILES}/${folder}/${file}`, 'utf8')),
    )
    .map(document => document.toJS())
    .filter(object => object?.kind === kind)
    .map((object, at) => ({
      ...object,
      metadata: {
        name: `published-${at}`,
        namespace: 'wiki',
        labels: { 'crossplane-workspace': 'true' },
      },
    }));
}

(existsSync(FILES) ? describe : describe.skip)(
  'objects from public repositories (needs ../shared)',
  () => {
    it('finds the bucket, endpoint and store of each Schedule', async () => {
      const { buckets, complete } = await assessScenario({
        add: publishedObjects('schedule', 'Schedule'),
      });
      expect(complete.buckets).toBe(true);
      expect(
        buckets
          .filter(({ composed }) => !composed)
          .map(
            ({ store, endpoint, schedules }) =>
              `${store} ${new URL(endpoint!).protocol} ${schedules.length}`,
          ),
      ).toEqual([
        's3 http: 1',
        's3 https: 1',
        's3 http: 1',
        's3 https: 1',
        's3 https: 2',
        'backblaze https: 1',
      ]);
    });

    it('tells internal hostnames from placeholders and from other routes', async () => {
      const { dnsRecords, findings } = await assessScenario({
        add: publishedObjects('httproute', 'HTTPRoute'),
      });
      expect(dnsRecords.filter(({ composed }) => !composed)).toHaveLength(2);
      expect(findings.map(({ code }) => code)).toEqual([
        ...Array(3).fill('route-placeholder'),
        'route-without-hostname',
        ...Array(2).fill('not-composed'),
      ]);
    });
  },
);
