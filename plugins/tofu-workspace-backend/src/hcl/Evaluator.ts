import { FUNCTIONS } from './functions';
import type { Expression, ForExpression } from './syntax';
import { asBoolean, asString, entriesOf, type Value } from './Value';

/** Names bound around an expression, such as `each`. */
export type Bindings = ReadonlyMap<string, Value>;

/** Gives `local.<name>`, `var.<name>` and the like. */
export type Resolver = (root: string, name: string) => Value;

// A few lines of HCL can describe more data than the backend has memory for.
const BUDGET = 2_000_000;
const NO_BINDINGS: Bindings = new Map();

function sizeOf(value: Value): number {
  if (typeof value === 'string' || Array.isArray(value)) {
    return value.length;
  }
  return value instanceof Map || value instanceof Set ? value.size : 0;
}

/** Evaluates what is literal. Everything else is unknown, as is all work beyond a budget. */
export class Evaluator {
  private budget = BUDGET;

  constructor(private readonly resolve: Resolver = () => undefined) {}

  value(expression: Expression | undefined, bindings = NO_BINDINGS): Value {
    if (!expression || this.budget <= 0) {
      return undefined;
    }
    const value = this.evaluate(expression, bindings);
    this.budget -= 10 + sizeOf(value);
    return value;
  }

  private evaluate(expression: Expression, bindings: Bindings): Value {
    const valueOf = (inner: Expression): Value => this.value(inner, bindings);
    switch (expression.form) {
      case 'literal':
        return expression.value;
      case 'template': {
        const parts = expression.parts.map(valueOf).map(asString);
        return parts.includes(undefined) ? undefined : parts.join('');
      }
      case 'tuple':
        return expression.items.map(valueOf);
      case 'object':
        return this.toMap(expression.entries.map(entry => entry.map(valueOf)));
      case 'variable':
        return bindings.get(expression.name);
      case 'index':
        return this.index(
          expression.of,
          asString(valueOf(expression.key)),
          bindings,
        );
      case 'call':
        return FUNCTIONS.get(expression.name)?.(
          ...expression.args.map(valueOf),
        );
      case 'for':
        return this.comprehension(expression, bindings);
      default:
        return undefined;
    }
  }

  private index(
    of: Expression,
    key: string | undefined,
    bindings: Bindings,
  ): Value {
    if (key === undefined) {
      return undefined;
    }
    if (of.form === 'variable' && !bindings.has(of.name)) {
      return this.resolve(of.name, key);
    }
    const collection = this.value(of, bindings);
    if (collection instanceof Map) {
      return collection.get(key);
    }
    return Array.isArray(collection) ? collection[Number(key)] : undefined;
  }

  private toMap(entries: Value[][]): Value {
    const map = new Map<string, Value>();
    for (const [key, value] of entries) {
      const name = asString(key);
      if (name === undefined) {
        return undefined;
      }
      map.set(name, value);
    }
    return map;
  }

  private comprehension(loop: ForExpression, outer: Bindings): Value {
    const entries = entriesOf(this.value(loop.over, outer));
    if (!entries) {
      return undefined;
    }
    const results: Value[][] = [];
    for (const [key, value] of entries) {
      const bindings = new Map(outer).set(loop.valueName, value);
      if (loop.keyName) {
        bindings.set(loop.keyName, key);
      }
      const kept =
        !loop.condition || asBoolean(this.value(loop.condition, bindings));
      if (kept === undefined || this.budget <= 0) {
        return undefined;
      }
      if (kept) {
        results.push([
          this.value(loop.key, bindings),
          this.value(loop.value, bindings),
        ]);
      }
    }
    return loop.key ? this.toMap(results) : results.map(([, value]) => value);
  }
}
