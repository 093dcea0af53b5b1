import type { Config } from '@backstage/config';
import { z } from 'zod';
import { readSettings } from '../config/readSettings';

const name = z.string().min(1);
const field = z
  .string()
  .regex(/^[^.\s]+(\.[^.\s]+)*$/, 'Expected a path such as spec.name');
const label = z.string().regex(/^[^=\s]+=[^=\s]*$/, 'Expected key=value');
const minutes = z.number().positive();
const versions = z.array(name).min(1);
const claim = z.object({ kind: name, plural: name.optional() }).strict();
const store = z.object({ endpoint: z.string().url() }).strict();

const workspace = z
  .object({
    group: name.default('platform.kueber.eu'),
    versions: versions.default(['v1alpha1']),
    kind: name.default('TofuWorkspace'),
    plural: name.optional(),
    claim: claim.optional(),
    fields: z
      .object({
        retainBuckets: field.default('spec.retainBuckets'),
        stateBucket: field.default('spec.state.bucket'),
        dnsAddress: field.default('spec.dns.address'),
        dnsZoneId: field.default('spec.dns.zoneId'),
        gateways: field.default('spec.dns.gateways'),
      })
      .strict()
      .default({}),
    scheduleLabel: label.default('crossplane-workspace=true'),
    namespaceLabels: z
      .array(label)
      .default(['secrets.tofu-workspace=true', 'secrets.netbird=true']),
  })
  .strict()
  .default({});

const internalRoutes = z
  .object({
    gateways: z.array(name).default(['internal', 'envoy-internal']),
    hostnameSuffixes: z.array(name).default([]),
    labels: z.array(label).default([]),
  })
  .strict()
  .default({});

const stores = z
  .object({ hetzner: store.optional(), backblaze: store.optional() })
  .strict()
  .default({});

const limits = z
  .object({
    reconcileMinutes: minutes.default(20),
    deletionMinutes: minutes.default(30),
    backupGraceMinutes: minutes.default(120),
    probeMinutes: minutes.default(120),
    emptyMinutes: minutes.default(5),
  })
  .strict()
  .default({});

const composites = z
  .array(
    z
      .object({
        group: name,
        versions,
        kind: name,
        plural: name.optional(),
        claim: claim.optional(),
        nameField: field.default('metadata.name'),
        references: z
          .array(z.object({ field, kind: name }).strict())
          .default([]),
      })
      .strict(),
  )
  .default([])
  .superRefine((entries, context) => {
    const kinds = entries.map(({ kind }) => kind);
    const refuse = (message: string, ...path: (string | number)[]): void =>
      context.addIssue({ code: 'custom', message, path });
    entries.forEach(({ kind, references }, at) => {
      if (kinds.indexOf(kind) !== at) {
        refuse(`${kind} is listed twice`, at, 'kind');
      }
      references.forEach((reference, index) => {
        if (!kinds.includes(reference.kind)) {
          refuse(
            `Expected one of the listed kinds: ${kinds.join(', ')}`,
            at,
            'references',
            index,
            'kind',
          );
        }
      });
    });
  });

/** What the assessment cannot learn from a cluster. */
export interface AssessmentSettings {
  workspace: z.output<typeof workspace>;
  internalRoutes: z.output<typeof internalRoutes>;
  stores: z.output<typeof stores>;
  limits: z.output<typeof limits>;
  composites: z.output<typeof composites>;
}

/** @throws `InputError` that names the bad key. */
export function readAssessmentSettings(config: Config): AssessmentSettings {
  return {
    workspace: readSettings(config, 'workspace', workspace),
    internalRoutes: readSettings(config, 'internalRoutes', internalRoutes),
    stores: readSettings(config, 'stores', stores),
    limits: readSettings(config, 'limits', limits),
    composites: readSettings(config, 'composites', composites),
  };
}
