import { isCollection, isPair, isScalar, type Node } from 'yaml';
import { withLineFeeds } from './parseYaml';

/** Lines and offsets of a file's text, and splices that keep its line ends. */
export class Source {
  readonly text: string;
  readonly #fed: string;
  readonly #eol: string;

  constructor(text: string) {
    this.text = text;
    this.#fed = withLineFeeds(text);
    this.#eol = text.match(/\r\n|\n|\r/)?.[0] ?? '\n';
  }

  lineStart(offset: number): number {
    const start = offset ? this.#fed.lastIndexOf('\n', offset - 1) + 1 : 0;
    return start === 0 && this.text.startsWith('\uFEFF') ? 1 : start;
  }

  column(offset: number): number {
    return offset - this.lineStart(offset);
  }

  startsLine(offset: number): boolean {
    return !this.text.slice(this.lineStart(offset), offset).trim();
  }

  /** The start of the line after the one that holds `offset`, or the end of the text. */
  nextLine(offset: number): number {
    return this.#fed.indexOf('\n', offset) + 1 || this.text.length;
  }

  /** The start of the line after a node's last value: comments below it belong to what follows. */
  lineAfter(node: unknown): number {
    return this.nextLine(endOf(node) - 1);
  }

  /** The start of the line at `offset`, or of the comments directly above it. */
  aboveComments(offset: number): number {
    let start = this.lineStart(offset);
    while (start > 1) {
      const previous = this.lineStart(start - 1);
      if (!/^\s*#/.test(this.text.slice(previous, start))) break;
      start = previous;
    }
    return start;
  }

  replace(start: number, end: number, text: string): string {
    return this.text.slice(0, start) + text + this.text.slice(end);
  }

  /** Inserts whole lines at a line's start. A file without a final line end stays so. */
  insertLines(offset: number, column: number, block: string): string {
    const lines = block
      .replace(/\n$/, '')
      .split('\n')
      .map(line => (line ? ' '.repeat(column) + line : line))
      .join(this.#eol);
    const isMidLine = offset !== this.lineStart(offset);
    const text = isMidLine ? this.#eol + lines : lines + this.#eol;
    return this.replace(offset, offset, text);
  }

  /** As `insertLines`, and also below the comments that follow: a block scalar would swallow indented ones. */
  insertionsNear(offset: number, column: number, block: string): string[] {
    const [comments] = this.#fed.slice(offset).match(/^(\s*#.*\r?\n?)*/)!;
    return [offset, offset + comments.length].map(at =>
      this.insertLines(at, column, block),
    );
  }

  /** The inverse of `insertLines`. */
  removeLines(start: number, end: number): string {
    const before = this.text.slice(0, start);
    return end === this.lineStart(end)
      ? before + this.text.slice(end)
      : before.replace(/(\r\n|\n|\r)$/, '');
  }
}

export function startOf(node: unknown): number {
  return ((isPair(node) ? node.key : node) as Node).range![0];
}

/** Where a node's last value ends. */
export function endOf(node: unknown): number {
  if (isPair(node)) {
    return endOf(isBlank(node.value) ? node.key : node.value);
  }
  if (isCollection(node) && !node.flow) return endOf(node.items.at(-1));
  return (node as Node).range![1];
}

/** A value that is null because nothing is written. */
export function isBlank(node: unknown): boolean {
  return !node || (isScalar(node) && node.range![0] === node.range![1]);
}
