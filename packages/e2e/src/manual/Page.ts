import { globSync, readFileSync } from 'node:fs';
import { marked } from 'marked';
import { checkoutPath } from 'sandbox';

export interface CodeBlock {
  /** The nearest heading above it. */
  heading: string;
  language: string;
  text: string;
}

/** A Markdown file of the project, as far as tests hold it to the product. */
export class Page {
  readonly blocks: CodeBlock[] = [];
  readonly links: string[] = [];
  /** The headings' anchors, as GitHub makes them. */
  readonly anchors: string[] = [];

  static all(): Page[] {
    return globSync(['*.md', 'docs/*.md', '{plugins/*,platform}/README.md'], {
      cwd: checkoutPath(),
    }).map(path => new Page(path));
  }

  /** `path` is relative to the checkout. */
  constructor(readonly path: string) {
    const tokens = marked.lexer(readFileSync(checkoutPath(path), 'utf8'));
    let heading = '';
    marked.walkTokens(tokens, token => {
      if (token.type === 'heading') {
        heading = token.text;
        this.#addAnchor(heading);
      } else if (token.type === 'code') {
        this.blocks.push({ heading, language: token.lang, text: token.text });
      } else if (token.type === 'link' || token.type === 'image') {
        this.links.push(token.href);
      }
    });
  }

  /** The code blocks under a heading, in order. There is at least one. */
  codeUnder(heading: string): string[] {
    const found = this.blocks.filter(block => block.heading === heading);
    if (found.length === 0) {
      throw new Error(`${this.path} has no code under "${heading}"`);
    }
    return found.map(block => block.text);
  }

  #addAnchor(heading: string): void {
    const base = heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replace(/ /g, '-');
    let anchor = base;
    for (let n = 1; this.anchors.includes(anchor); n++) anchor = `${base}-${n}`;
    this.anchors.push(anchor);
  }
}
