import { Evaluator } from '../../hcl/Evaluator';
import { blocksAt, type Body } from '../../hcl/syntax';
import type { Value } from '../../hcl/Value';

/** Evaluates expressions over a module's locals and variables, each worked out once. */
export function createModuleEvaluator(
  module: Body,
  variable: (name: string) => Value = () => undefined,
): Evaluator {
  const locals = new Map(
    blocksAt(module, 'locals').flatMap(block => [...block.attributes]),
  );
  const values = new Map<string, Value>();

  const evaluator: Evaluator = new Evaluator((root, name) => {
    const key = `${root}.${name}`;
    if (!values.has(key)) {
      // Set first, so that a local that refers to itself is unknown.
      values.set(key, undefined);
      if (root === 'local') {
        values.set(key, evaluator.value(locals.get(name)));
      } else if (root === 'var') {
        values.set(key, variable(name));
      }
    }
    return values.get(key);
  });
  return evaluator;
}
