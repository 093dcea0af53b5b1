import { posix } from 'node:path';
import { InputError } from '@backstage/errors';
import { foldersAbove, joinPath, relativePath } from '../repository/paths';
import { formatPlace, type Place, refusal } from '../repository/refusal';
import type { Repository } from '../repository/Repository';
import { parseYaml } from '../yaml/parseYaml';
import { isRecord, listAt, valueAt } from '../yaml/values';
import { compile, type Selector, SELECTOR_NAMES } from './Selector';

/** The entry of `creation_rules` that applies to a file. */
export interface Rule {
  place: Place;
  /** Counted from 1. */
  number: number;
  pathRegex?: string;
  selector?: Selector;
  macOnlyEncrypted: boolean;
  fields: Record<string, unknown>;
}

/** No rule applies. Unlike a broken config, named recipients make up for this. */
export class NoRuleError extends InputError {
  constructor(place: Place, message: string) {
    super(`${formatPlace(place)}: ${message}`);
  }
}

/**
 * The first matching rule of the nearest `.sops.yaml` above `path`. As with
 * sops, a config farther up is no fallback.
 */
export function findRule(repository: Repository, path: string): Rule {
  const nearest = (name: string): string | undefined =>
    foldersAbove(path)
      .map(folder => joinPath(folder, name))
      .find(file => repository.kind(file));
  const config = nearest('.sops.yaml');
  if (!config) {
    const misnamed = nearest('.sops.yml');
    throw new NoRuleError(
      { path: misnamed ?? '.sops.yaml' },
      misnamed
        ? 'sops ignores a config of this name. Rename it to .sops.yaml.'
        : `No such file above ${path}, so there is no key to encrypt to. Add one with an age recipient, or give the input recipients.`,
    );
  }

  const [document] = parseYaml(config, repository.read(config)!);
  const rules = listAt(document?.value, 'creation_rules').map((fields, at) => {
    const place = document.placeOf('creation_rules', at);
    if (!isRecord(fields)) {
      throw refusal(place, 'This creation rule is empty or not a map.');
    }
    return { fields, place, number: at + 1 };
  });
  const ruleFor = (file: string): (typeof rules)[number] | undefined =>
    rules.find(({ fields, place }) =>
      compile(String(fields.path_regex ?? ''), place)
        .matcher(relativePath(posix.dirname(config), file))
        .find(),
    );

  const rule = ruleFor(path);
  if (!rule) {
    const other = ['.sops.yaml', '.enc.yaml']
      .map(ending => path.replace(/\.ya?ml$/, ending))
      .find(ruleFor);
    const hint = other
      ? `, or set secretFile to ${posix.basename(other)}, which a rule matches`
      : '';
    throw new NoRuleError(
      document?.placeOf('creation_rules') ?? { path: config },
      `No entry of creation_rules matches ${path}. Add one${hint}.`,
    );
  }
  const { fields } = rule;
  return {
    ...rule,
    pathRegex: fields.path_regex ? String(fields.path_regex) : undefined,
    selector: selectorOf(fields, rule.place),
    macOnlyEncrypted: /^(true|yes|on|y)$/i.test(
      String(valueAt(fields, 'mac_only_encrypted')),
    ),
  };
}

function selectorOf(
  fields: Record<string, unknown>,
  place: Place,
): Selector | undefined {
  const [name, second] = SELECTOR_NAMES.filter(each => fields[each]);
  if (second) {
    throw refusal(
      place,
      `The rule sets both ${name} and ${second}, which sops refuses. Remove one.`,
    );
  }
  if (!name) return undefined;
  const value = String(fields[name]);
  if (name.endsWith('regex')) compile(value, place);
  return { name, value };
}
