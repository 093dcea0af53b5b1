import type { Config } from '@backstage/config';
import { z } from 'zod';
import { readSettings } from '../config/readSettings';

const clusterSchema = z
  .object({
    name: z.string().min(1),
    kubeconfig: z.string().min(1).optional(),
    context: z.string().min(1).optional(),
    inCluster: z.boolean().optional(),
  })
  .strict()
  .refine(({ kubeconfig, inCluster }) => !(kubeconfig && inCluster), {
    path: ['inCluster'],
    message: 'Expected either kubeconfig or inCluster, not both',
  })
  .refine(({ kubeconfig, context }) => kubeconfig || !context, {
    path: ['context'],
    message: 'Expected kubeconfig beside it',
  });

const clustersSchema = z
  .array(clusterSchema)
  .min(1, 'Expected at least one cluster; leave the key out to read them all')
  .superRefine((clusters, context) => {
    clusters.forEach(({ name }, index) => {
      if (clusters.findIndex(other => other.name === name) < index) {
        context.addIssue({
          code: 'custom',
          path: [index, 'name'],
          message: `Expected a unique name, but '${name}' is listed twice`,
        });
      }
    });
  })
  .optional();

/** With neither `kubeconfig` nor `inCluster`, the Kubernetes plugin's cluster of that name. */
export type ClusterSettings = z.infer<typeof clusterSchema>;

/** Undefined means every cluster of the Kubernetes plugin. */
export function readClusterSettings(
  config: Config,
): ClusterSettings[] | undefined {
  return readSettings(config, 'clusters', clustersSchema);
}
