import { readFile } from 'node:fs/promises';
import { LRUCache } from 'lru-cache';
import { Language, Parser } from 'web-tree-sitter';
import { NativeReader } from './NativeReader';
import { readJsonBody } from './readJsonBody';
import { literal, OPAQUE, type Body, type Expression } from './syntax';
import { copyTree, type SyntaxNode } from './SyntaxNode';

/** Neither method throws. */
export interface HclParser {
  /** Undefined for text with a syntax error, or too long to parse without stalling the backend. */
  body(text: string, format?: 'HCL' | 'JSON'): Body | undefined;
  expression(text: string): Expression;
}

const MAX_LENGTH = 256 * 1024;
const AFTER_BLOCK = /(?<=^\}\n)/m;
const HEREDOC = 'END_OF_JSON_STRING';

let loading: Promise<Parser> | undefined;

async function loadParser(): Promise<Parser> {
  await Parser.init();
  const grammar = await readFile(
    require.resolve('@tree-sitter-grammars/tree-sitter-hcl/tree-sitter-hcl.wasm'),
  );
  return new Parser().setLanguage(await Language.load(new Uint8Array(grammar)));
}

/** Loads the grammar, once for the process. Parsing then does no I/O. */
export async function createHclParser(): Promise<HclParser> {
  const parser = await (loading ??= loadParser());

  function parse(source: string): SyntaxNode | undefined {
    const tree = parser.parse(source);
    if (!tree) {
      return undefined;
    }
    const cursor = tree.walk();
    try {
      return tree.rootNode.hasError ? undefined : copyTree(cursor);
    } finally {
      cursor.delete();
      tree.delete();
    }
  }

  function native(text: string): Body | undefined {
    const source = `${text.replace(/^\uFEFF/, '')}\n`;
    const root = parse(source);
    // The grammar also takes a bare object, which is no configuration.
    return root?.children.every(({ type }) => type === 'body')
      ? new NativeReader(source).body(root)
      : undefined;
  }

  // One Composition writes every module, so most top-level blocks are the same
  // in all of them, and parsing is most of what the first read of a cluster costs.
  const seen = new LRUCache<string, Body>({ max: 100 });

  function nativeByBlock(text: string): Body | undefined {
    const parts: Body[] = [];
    for (const piece of text.split(AFTER_BLOCK)) {
      const part = seen.get(piece) ?? native(piece);
      if (!part) {
        // The cut may have been inside a heredoc, a comment or an outer block.
        return native(text);
      }
      seen.set(piece, part);
      parts.push(part);
    }
    return {
      attributes: new Map(parts.flatMap(part => [...part.attributes])),
      blocks: parts.flatMap(part => part.blocks),
    };
  }

  // A heredoc is the one native form in which, as in JSON, nothing is escaped.
  function jsonTemplate(text: string): Expression {
    if (!/[$%]\{/.test(text)) {
      return literal(text);
    }
    const head = `x = <<${HEREDOC}\n`;
    const source = `${head}${text}\n${HEREDOC}\n`;
    let node = parse(source);
    while (node && node.type !== 'heredoc_template') {
      node = node.children.at(-1);
    }
    return node
      ? new NativeReader(source).template(
          node,
          head.length,
          head.length + text.length,
        )
      : OPAQUE;
  }

  function body(text: string, format = 'HCL'): Body | undefined {
    if (text.length > MAX_LENGTH) {
      return undefined;
    }
    try {
      return format === 'JSON'
        ? readJsonBody(JSON.parse(text), jsonTemplate)
        : nativeByBlock(text);
    } catch {
      // Bad JSON, a bad escape, or nesting deeper than the stack.
      return undefined;
    }
  }

  return {
    body,
    expression: text => body(`x = ${text}`)?.attributes.get('x') ?? OPAQUE,
  };
}
