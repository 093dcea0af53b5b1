import { childrenOf, type SyntaxNode } from './SyntaxNode';
import { literal, OPAQUE, type Body, type Expression } from './syntax';

const OPERATOR = /^([-+*/%<>!]|[<>=!]=|&&|\|\|)$/;
const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t' };

function unescapeMarkers(text: string): string {
  return text.replace(/([$%])\1\{/g, '$1{');
}

function unescapeQuoted(text: string): string {
  return unescapeMarkers(text).replace(
    /\\(u[\da-fA-F]{4}|U[\da-fA-F]{8}|.)/g,
    (_, code: string) =>
      code.length > 1
        ? String.fromCodePoint(parseInt(code.slice(1), 16))
        : (ESCAPES[code] ?? code),
  );
}

/** Turns the grammar's tree for HCL's native syntax into bodies and expressions. */
export class NativeReader {
  constructor(private readonly source: string) {}

  body(parent: SyntaxNode): Body {
    const body: Body = { attributes: new Map(), blocks: [] };
    for (const node of childrenOf(parent, 'body')[0]?.children ?? []) {
      const [name, ...rest] = node.children;
      if (node.type === 'attribute') {
        body.attributes.set(this.text(name), this.term(rest[1]));
      } else {
        const labels = rest
          .filter(({ type }) => type === 'string_lit' || type === 'identifier')
          .map(label => this.text(label).replace(/^"|"$/g, ''));
        body.blocks.push({ type: this.text(name), labels, ...this.body(node) });
      }
    }
    return body;
  }

  /**
   * The template between two offsets. Its text is cut from the source, because
   * the grammar leaves the spaces around an interpolation out of every node.
   */
  template(
    node: SyntaxNode,
    start: number,
    end: number,
    unescape: (text: string) => string = unescapeMarkers,
  ): Expression {
    const parts: Expression[] = [];
    let from = start;
    const takeText = (to: number): void => {
      if (to > from) {
        parts.push(literal(unescape(this.source.slice(from, to))));
      }
    };
    for (const child of node.children) {
      if (child.type === 'template_directive') {
        return OPAQUE;
      }
      if (child.type === 'template_interpolation') {
        if (child.children.length !== 3) {
          return OPAQUE;
        }
        takeText(child.start);
        parts.push(this.term(child.children[1]));
        from = child.end;
      }
    }
    takeText(end);
    return parts.length === 1 ? parts[0] : { form: 'template', parts };
  }

  private text(node: SyntaxNode): string {
    return this.source.slice(node.start, node.end).trim();
  }

  private expressions(node: SyntaxNode): Expression[] {
    return childrenOf(node, 'expression').map(child => this.term(child));
  }

  /** The grammar lists a term and the steps into it side by side. */
  private chain(nodes: SyntaxNode[]): Expression {
    const [first, ...steps] = nodes.filter(
      ({ type }) => type !== '(' && type !== ')',
    );
    return steps.reduce<Expression>((of, step) => {
      if (step.type === 'splat') {
        return OPAQUE;
      }
      const [index] = childrenOf(step, 'new_index');
      const key = index
        ? this.term(index.children[1])
        : literal(this.text(step).slice(1).trim());
      return { form: 'index', of, key };
    }, this.term(first));
  }

  private term(node: SyntaxNode): Expression {
    switch (node.type) {
      case 'expression':
      case 'literal_value':
      case 'template_expr':
      case 'collection_value':
      case 'for_expr':
      case 'operation':
        return this.chain(node.children);
      case 'numeric_lit':
        return literal(Number(this.text(node)));
      case 'bool_lit':
        return literal(this.text(node) === 'true');
      case 'null_lit':
        return literal(null);
      case 'string_lit':
        return literal(unescapeQuoted(this.text(node).slice(1, -1)));
      case 'quoted_template':
        return this.template(
          node,
          this.source.indexOf('"', node.start) + 1,
          node.end - 1,
          unescapeQuoted,
        );
      case 'variable_expr':
        return { form: 'variable', name: this.text(node) };
      case 'tuple':
        return { form: 'tuple', items: this.expressions(node) };
      case 'object':
        return {
          form: 'object',
          entries: childrenOf(node, 'object_elem').map(entry =>
            this.entry(entry),
          ),
        };
      case 'function_call':
        return this.call(node);
      case 'conditional':
        // The grammar groups `a ? b : c ? d : e` to the left, and HCL to the right.
        return childrenOf(node.children[0], 'conditional').length
          ? OPAQUE
          : { form: 'call', name: '?', args: this.expressions(node) };
      case 'unary_operation':
      case 'binary_operation':
        return this.operation(node.children);
      case 'for_tuple_expr':
      case 'for_object_expr':
        return this.comprehension(node);
      default:
        return OPAQUE;
    }
  }

  private entry(node: SyntaxNode): [Expression, Expression] {
    const [key, value] = this.expressions(node);
    const bare =
      key.form === 'variable' && this.text(node.children[0]) === key.name;
    return [bare ? literal(key.name) : key, value];
  }

  private call(node: SyntaxNode): Expression {
    const [args] = childrenOf(node, 'function_arguments');
    if (args && childrenOf(args, 'ellipsis').length) {
      return OPAQUE;
    }
    const name = this.text(node.children[0]);
    return { form: 'call', name, args: args ? this.expressions(args) : [] };
  }

  private operation(nodes: SyntaxNode[]): Expression {
    const at = nodes.findIndex(({ type }) => OPERATOR.test(type));
    const args = [nodes.slice(0, at), nodes.slice(at + 1)]
      .filter(side => side.length)
      .map(side => this.chain(side));
    return { form: 'call', name: nodes[at].type, args };
  }

  private comprehension(node: SyntaxNode): Expression {
    if (childrenOf(node, 'ellipsis').length) {
      return OPAQUE;
    }
    const [intro] = childrenOf(node, 'for_intro');
    const [filter] = childrenOf(node, 'for_cond');
    const [valueName, keyName] = childrenOf(intro, 'identifier')
      .map(name => this.text(name))
      .reverse();
    const [value, key] = this.expressions(node).reverse();
    const [over] = this.expressions(intro);
    const condition = filter && this.expressions(filter)[0];
    return { form: 'for', keyName, valueName, over, key, value, condition };
  }
}
