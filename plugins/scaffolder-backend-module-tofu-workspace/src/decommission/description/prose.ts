import { code } from '../../changes/markdown';

const PLAIN_WORD = /^\(?[\p{L}\p{N}]+(?:[-'’][\p{L}\p{N}]+)*\)?[.,:;]?$/u;

/**
 * A sentence from the cluster as inert Markdown, for the middle of a line.
 * Backslashes would not do: hosts find mentions, links and issue numbers after
 * rendering. So every word that is not plain becomes code. It is one line,
 * because GitLab runs a line such as `/merge` as a command.
 */
export function prose(text: string): string {
  return text
    .split(/[\s\p{Cc}]+/u)
    .filter(Boolean)
    .map(word => {
      if (PLAIN_WORD.test(word)) {
        return word;
      }
      const [, inner, punctuation] = word.match(/^(.+?)([.,:;]?)$/u)!;
      return code(inner) + punctuation;
    })
    .join(' ');
}
