import type { HclParser } from '../../hcl/createHclParser';
import { Evaluator } from '../../hcl/Evaluator';
import { defineKind, keyOf, type Kind, type ObjectFact } from '../defineKind';
import { digestOf } from '../digestOf';
import type { Fields } from '../Fields';
import { createModuleEvaluator } from '../module/createModuleEvaluator';
import {
  readBackendArguments,
  readMinioEndpoint,
  readStateSettings,
  UNKNOWN_ARGUMENTS,
  UNKNOWN_STATE,
  type StateSettings,
} from '../module/readStateSettings';
import { NAMESPACED_GROUP, type WorkspaceFact } from './workspaces';

interface Configuration {
  readable: boolean;
  /** It brings resources, modules or variable values of its own, which we do not follow. */
  extendsModule: boolean;
  state: StateSettings;
  backendFile?: StateSettings;
  minioEndpoint?: string;
}

/** A ProviderConfig or ClusterProviderConfig. `status.users` is not kept, since it counts other namespaces. */
export interface ProviderConfigFact extends ObjectFact {
  /** Made for one app by its composite, and so deleted with it. */
  composed: boolean;
  deleting: boolean;
  secrets: { name: string; namespace?: string }[];
  specDigest: string;
  configuration: Configuration;
}

/** The record that the provider must be able to write before every run. */
export interface ProviderConfigUsageFact extends ObjectFact {
  workspace?: string;
}

const UNREADABLE: Configuration = {
  readable: false,
  extendsModule: false,
  state: UNKNOWN_STATE,
};
const LOADED_FILE = /\.(tf|tofu|tfvars)(\.json)?$/;

function readConfiguration(object: Fields, parser: HclParser): Configuration {
  const body = parser.body(object.string('spec.configuration') ?? '');
  const fileText = object.string('spec.backendFile');
  const file = fileText === undefined ? undefined : parser.body(fileText);
  if (!body) {
    return UNREADABLE;
  }
  const hasFiles = object
    .list('spec.credentials')
    .some(entry => LOADED_FILE.test(entry.string('filename') ?? ''));
  try {
    // Its variables get their values from each Workspace, so here they are unknown.
    const evaluator = createModuleEvaluator(body);
    const fileSettings = file
      ? readBackendArguments(file, new Evaluator())
      : UNKNOWN_ARGUMENTS;
    return {
      readable: true,
      extendsModule:
        hasFiles ||
        body.blocks.some(
          ({ type }) => type === 'resource' || type === 'module',
        ),
      state: readStateSettings(body, evaluator),
      backendFile: fileText === undefined ? undefined : fileSettings,
      minioEndpoint: readMinioEndpoint(body, evaluator),
    };
  } catch {
    // A chain of references deeper than the stack.
    return UNREADABLE;
  }
}

/** `workspaces` is the kind that refers to this one, in the same group. */
export function providerConfigKind(
  kind: string,
  workspaces: Kind<WorkspaceFact>,
  parser: HclParser,
): Kind<ProviderConfigFact> {
  return defineKind<ProviderConfigFact>(
    { group: workspaces.group, versions: ['v1beta1'], kind },
    {
      read(object, previous) {
        const specDigest = digestOf(object.raw('spec'));
        // Read on every pass, so that a field of the wrong type is noticed on every pass.
        object.string('spec.configuration');
        object.string('spec.backendFile');
        return {
          composed: object.label('crossplane.io/composite') !== undefined,
          deleting: object.time('metadata.deletionTimestamp') !== undefined,
          secrets: object.list('spec.credentials').flatMap(entry => {
            const name = entry.string('secretRef.name');
            return name
              ? [{ name, namespace: entry.string('secretRef.namespace') }]
              : [];
          }),
          specDigest,
          configuration:
            previous?.specDigest === specDigest
              ? previous.configuration
              : readConfiguration(object, parser),
        };
      },
      keys: ({ namespace, name }) => [namespace ?? keyOf('name', name)],
      apps: ({ namespace, name }, view) =>
        namespace
          ? [namespace]
          : workspaces
              .find(view, keyOf('config', name))
              .flatMap(workspace => workspaces.apps(workspace, view)),
    },
  );
}

export const providerConfigUsageKind = defineKind<ProviderConfigUsageFact>(
  {
    group: NAMESPACED_GROUP,
    versions: ['v1beta1'],
    kind: 'ProviderConfigUsage',
  },
  {
    read: object => ({
      workspace: object.string('resourceRef.name'),
    }),
  },
);
