import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { waitFor } from 'sandbox';
import { ADMIN, entitiesOf, OWNERS } from './population';
import { PortalProcess, type PortalSetting } from './PortalProcess';

interface Found {
  totalItems: number;
  items: { metadata: { name: string } }[];
}

/** Has a portal of its own ingest the entities, so that the measured one starts on a catalog at rest. */
export async function fillCatalog(
  setting: PortalSetting,
  apps: number,
): Promise<void> {
  const documents = entitiesOf(apps).map(entity => JSON.stringify(entity));
  await writeFile(
    join(setting.dir, 'entities.yaml'),
    documents.join('\n---\n'),
  );
  // The default journal waits for the disk several times for each entity.
  const database = new DatabaseSync(join(setting.dir, 'catalog.sqlite'));
  database.exec('PRAGMA journal_mode = WAL');
  database.close();

  const portal = await PortalProcess.start(setting, { readsCluster: false });
  try {
    await portal.signIn(ADMIN);
    const find = async (filter: string): Promise<Found> => {
      const path = `catalog/entities/by-query?limit=1&filter=${filter}`;
      return (await portal.request<Found>(ADMIN, path)).answer;
    };
    const location = await waitFor(
      'the location',
      async () => (await find('kind=location')).items[0],
    );
    await portal.request(ADMIN, 'catalog/refresh', {
      entityRef: `location:default/${location.metadata.name}`,
    });
    await waitFor(
      'the catalog to fill',
      async () =>
        (await find('relations.ownedBy')).totalItems === apps &&
        (await find('relations.memberOf')).totalItems === OWNERS.length + 1,
      { timeoutMs: 900_000, intervalMs: 2000 },
    );
  } finally {
    await portal.stop();
  }
}
