import type { Row } from './judge';

const HEAD = ['Measure', 'Ours', 'Baseline', 'Target', 'Result'];

function resultOf({ met }: Row): string {
  if (met === undefined) return '';
  return met ? 'met' : 'MISSED';
}

/** Markdown that also reads well in a terminal. */
export function toTable(rows: Row[]): string {
  const body = rows.map(row => {
    return [row.measure, row.ours, row.baseline, row.target, resultOf(row)];
  });
  const widths = HEAD.map((_, column) =>
    Math.max(...[HEAD, ...body].map(cells => cells[column].length)),
  );
  return [HEAD, widths.map(width => '-'.repeat(width)), ...body]
    .map(cells => cells.map((cell, column) => cell.padEnd(widths[column])))
    .map(cells => `| ${cells.join(' | ')} |`)
    .join('\n');
}
