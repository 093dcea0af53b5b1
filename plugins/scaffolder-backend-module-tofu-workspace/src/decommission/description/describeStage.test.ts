import fc from 'fast-check';
import { marked, type Token } from 'marked';
import { check, reportOffering } from '../__testUtils__/reports';
import { describeStage } from './describeStage';
import { prose } from './prose';

function describeWith(text: string): string {
  const report = reportOffering('destroy', {
    cluster: text,
    decommission: {
      checks: [check(text, { title: text, evidence: text })],
      removes: [{ type: 'module', name: text, note: text }],
    },
  });
  const target = { namespace: 'wiki' };
  const request: any = { attest: [text], initiator: text, target, report };
  return describeStage({ stage: 'destroy', ...request }, []);
}

function tokensOf(markdown: string): Token[] {
  const tokens: Token[] = [];
  marked.walkTokens(marked.lexer(markdown), token => {
    tokens.push(token);
  });
  return tokens;
}

const structureOf = (tokens: Token[]) =>
  tokens
    .map(({ type }) => type)
    .filter(type => !/^(text|codespan)$/.test(type));

describe('text from the cluster in a pull request', () => {
  it('reads as it was written', () => {
    expect(prose("The module's guard is off (since today).")).toBe(
      "The module's guard is off (since today).",
    );
    expect(prose('It has\nprevent_destroy, at a.example.com.')).toBe(
      'It has `prevent_destroy`, at `a.example.com`.',
    );
  });

  it('never becomes markup, a link, a mention or a command', () => {
    const pieces = fc.constantFrom(
      ...['`', '``', '**', '_', '~~', '\\', '|', ' ', '\n', '\n\n', '\r', '.'],
      ...['[a](b)', '![a](b)', '<b>', '<!--', '&amp;', '# ', '- ', 'word'],
      ...['https://example.com', 'www.example.com', '@team', '#1', '\n/merge'],
    );
    const text = fc.array(pieces, { minLength: 1 }).map(all => all.join(''));
    const plain = structureOf(tokensOf(describeWith('word')));
    fc.assert(
      fc.property(text, value => {
        const markdown = describeWith(value);
        const tokens = tokensOf(markdown);
        const outsideCode = tokens
          .filter(token => token.type === 'text' && !token.tokens)
          .map(({ raw }) => raw);
        expect(structureOf(tokens)).toEqual(plain);
        expect(outsideCode.join('')).not.toMatch(/[@#&]/);
        expect(markdown).not.toMatch(/^\//m);
      }),
      { seed: 6, numRuns: 300 },
    );
  });
});
