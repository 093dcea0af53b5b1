/** An HCL expression. `opaque` stands for any form that is not evaluated. */
export type Expression =
  | { form: 'literal'; value: string | number | boolean | null }
  | { form: 'template'; parts: Expression[] }
  | { form: 'tuple'; items: Expression[] }
  | { form: 'object'; entries: [Expression, Expression][] }
  | { form: 'variable'; name: string }
  | { form: 'index'; of: Expression; key: Expression }
  /** A function, or an operator under its symbol. */
  | { form: 'call'; name: string; args: Expression[] }
  | ForExpression
  | { form: 'opaque' };

/** It makes an object if it has a `key`, else a tuple. */
export interface ForExpression {
  form: 'for';
  keyName?: string;
  valueName: string;
  over: Expression;
  key?: Expression;
  value: Expression;
  condition?: Expression;
}

export interface Body {
  attributes: Map<string, Expression>;
  blocks: Block[];
}

export interface Block extends Body {
  type: string;
  labels: string[];
}

export const OPAQUE: Expression = { form: 'opaque' };

export function literal(value: string | number | boolean | null): Expression {
  return { form: 'literal', value };
}

/** The blocks at a path of block types, such as `terraform`, `backend`. */
export function blocksAt(body: Body, type: string, ...rest: string[]): Block[] {
  const blocks = body.blocks.filter(block => block.type === type);
  const [next, ...further] = rest;
  return next
    ? blocks.flatMap(block => blocksAt(block, next, ...further))
    : blocks;
}

/** The leading names of a reference: `a.b[c].d` gives `a`, `b`. */
export function referenceOf(expression: Expression | undefined): string[] {
  const names: string[] = [];
  let step = expression;
  for (; step?.form === 'index'; step = step.of) {
    if (step.key.form === 'literal') {
      names.unshift(String(step.key.value));
    } else {
      names.length = 0;
    }
  }
  return step?.form === 'variable' ? [step.name, ...names] : [];
}
