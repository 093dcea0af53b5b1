/** Inline code that no content can break out of. Use it for all text from files or forms. */
export function code(text: string): string {
  const line = text.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ');
  const longest = (line.match(/`+/g) ?? []).reduce(
    (most, run) => Math.max(most, run.length),
    0,
  );
  const fence = '`'.repeat(longest + 1);
  const padding = longest || !line ? ' ' : '';
  return `${fence}${padding}${line}${padding}${fence}`;
}

export function bullets(items: string[]): string {
  return items.map(item => `- ${item}`).join('\n');
}
