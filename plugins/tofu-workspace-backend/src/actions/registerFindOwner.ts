import type { ActionsRegistryService } from '@backstage/backend-plugin-api/alpha';
import type { RowApp } from 'backstage-plugin-tofu-workspace-common';
import type { ServiceFor } from '../service/AuthorizedService';

const TYPES = ['bucket', 'dns-record', 'leftover'] as const;

export function registerFindOwner(
  registry: ActionsRegistryService,
  serviceFor: ServiceFor,
): void {
  registry.register({
    name: 'find-owner',
    title: 'Find who owns a bucket or hostname',
    description:
      'The apps that claim a bucket or hostname, or left it behind, with their catalog entities and owners. Only apps that the caller may read are searched.',
    attributes: { readOnly: true, destructive: false, idempotent: true },
    schema: {
      input: z =>
        z.object({
          name: z.string().min(1).describe('A whole bucket name or hostname'),
        }),
      output: z =>
        z.object({
          matches: z.array(
            z.object({
              type: z.enum(TYPES),
              cluster: z.string(),
              namespace: z.string(),
              entities: z.array(
                z.object({ ref: z.string(), owners: z.array(z.string()) }),
              ),
            }),
          ),
          complete: z
            .boolean()
            .describe('False when an owner may be missing from the matches'),
        }),
    },
    action: async ({ input, credentials }) => {
      const api = serviceFor(credentials);
      const search = input.name.trim().toLowerCase().replace(/\.$/, '');
      const query = { search, limit: 500 };
      const pages = [
        await api.list('buckets', query),
        await api.list('dns-records', query),
        await api.list('leftovers', query),
      ] as const;
      const named = [
        pages[0].items.map(row => ({ row, name: row.bucket.name })),
        pages[1].items.map(row => ({ row, name: row.record.name })),
        pages[2].items.map(row => ({ row, name: row.leftover.name })),
      ];
      const matches = named.flatMap(
        (rows: { row: RowApp; name: string }[], i) =>
          rows
            .filter(({ name }) => name.toLowerCase() === search)
            .map(({ row: { cluster, namespace, entities } }) => ({
              type: TYPES[i],
              cluster,
              namespace,
              entities,
            })),
      );
      const complete = pages.every(page => page.complete && !page.nextCursor);
      return { output: { matches, complete } };
    },
  });
}
