import { parseEntityRef, stringifyEntityRef } from '@backstage/catalog-model';
import { InputError } from '@backstage/errors';
import {
  APP_STATUSES,
  DECOMMISSION_PHASES,
  type OverviewView,
} from 'backstage-plugin-tofu-workspace-common';
import { z } from 'zod';
import { VIEW_NAMES } from '../overview/views';

const text = z.string().min(1).max(300);

const namespace = z
  .string()
  .regex(
    /^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$/,
    'Expected a namespace of up to 63 lower-case letters, digits and hyphens',
  );

const owner = text.transform((ref, context) => {
  try {
    return stringifyEntityRef(parseEntityRef(ref, { defaultKind: 'group' }));
  } catch {
    context.addIssue({
      code: 'custom',
      message: 'Expected an entity ref, such as group:default/team-a',
    });
    return z.NEVER;
  }
});

export const appParameters = z.object({ cluster: text, namespace });

export const entityParameters = z.object({
  kind: text,
  namespace: text,
  name: text,
});

export const viewParameters = z.object({
  view: z.enum(VIEW_NAMES as [OverviewView]),
});

export const verdictParameters = z
  .object({ environment: text, namespace })
  .strict();

/** An empty value counts as none, since that is what a cleared form field sends. */
export const overviewParameters = z.preprocess(
  query =>
    Object.fromEntries(
      Object.entries(query as object).filter(([, value]) => value !== ''),
    ),
  z
    .object({
      search: text,
      status: z.enum(APP_STATUSES),
      phase: z.enum(DECOMMISSION_PHASES),
      cluster: text,
      owner,
      finding: text,
      sort: z.enum(['severity', 'name', 'app', 'cluster', 'owner']),
      order: z.enum(['asc', 'desc']),
      limit: z.coerce.number().int().min(1).max(500),
      cursor: text,
    })
    .partial()
    .strict(),
);

/** @throws `InputError` that names each bad parameter. */
export function parse<Schema extends z.ZodTypeAny>(
  schema: Schema,
  input: unknown,
): z.output<Schema> {
  const result = schema.safeParse(input);
  if (result.success) {
    return result.data;
  }
  const problems = result.error.issues.map(issue =>
    issue.code === 'unrecognized_keys'
      ? `Unknown parameter ${issue.keys.join(', ')}.`
      : `Invalid parameter ${issue.path.join('.') || 'body'}: ${issue.message}.`,
  );
  throw new InputError(problems.join(' '));
}
