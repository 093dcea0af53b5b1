import type { HclParser } from '../../hcl/createHclParser';
import { blocksAt } from '../../hcl/syntax';
import { asString } from '../../hcl/Value';
import type { Fields } from '../Fields';
import { createModuleEvaluator } from './createModuleEvaluator';
import { readModuleSource, type ModuleSource } from './readModuleSource';
import {
  instancesOf,
  readResources,
  type ModuleResource,
} from './readResources';
import { readStateDefaults, readStateOverrides } from './readStateOverrides';
import {
  readMinioEndpoint,
  readStateSettings,
  type StateSettings,
} from './readStateSettings';
import { readVariables } from './readVariables';

/** All that is kept of a Workspace's module and inputs. */
export interface ModuleFacts {
  form: 'inline' | 'remote' | 'unreadable';
  resources: ModuleResource[];
  /** A remote module is listed as a call named `root`. */
  calls: ModuleSource[];
  state: StateSettings;
  stateOverrides: StateSettings;
  minioEndpoint?: string;
}

type Contents = Omit<ModuleFacts, 'stateOverrides'>;

function unreadable(): Contents {
  return { form: 'unreadable', resources: [], calls: [], state: {} };
}

function readContents(inputs: Fields, parser: HclParser): Contents {
  const text = inputs.string('module');
  const source = inputs.string('source');
  if (text && (source === 'Remote' || source === 'Flux')) {
    // The text is meant to be an address. Anything else could be a module with secrets in it.
    const address = /\s/.test(text.trim()) ? undefined : text.trim();
    return {
      ...unreadable(),
      form: 'remote',
      calls: [readModuleSource('root', address)],
    };
  }
  const format = inputs.string('inlineFormat') === 'JSON' ? 'JSON' : 'HCL';
  const body =
    text?.trim() && source === 'Inline' ? parser.body(text, format) : undefined;
  if (!body) {
    return unreadable();
  }
  const evaluator = createModuleEvaluator(
    body,
    readVariables(inputs, body, parser),
  );
  return {
    form: 'inline',
    resources: readResources(body, evaluator),
    calls: blocksAt(body, 'module')
      .filter(block => instancesOf(block, evaluator)?.size !== 0)
      .map(({ labels, attributes }) =>
        readModuleSource(
          labels[0],
          asString(evaluator.value(attributes.get('source'))),
          asString(evaluator.value(attributes.get('version'))),
        ),
      ),
    state: readStateSettings(body, evaluator),
    minioEndpoint: readMinioEndpoint(body, evaluator),
  };
}

/** Reads a Workspace's `spec.forProvider`. Never throws. */
export function readModule(inputs: Fields, parser: HclParser): ModuleFacts {
  try {
    const contents = readContents(inputs, parser);
    const facts: ModuleFacts = {
      ...contents,
      state: { ...readStateDefaults(inputs), ...contents.state },
      stateOverrides: readStateOverrides(inputs, parser),
    };
    return inputs.malformed ? { ...unreadable(), stateOverrides: {} } : facts;
  } catch {
    // A chain of references deeper than the stack.
    return { ...unreadable(), stateOverrides: {} };
  }
}
