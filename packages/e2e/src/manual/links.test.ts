import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { checkoutPath } from 'sandbox';
import { Page } from './Page';

function resolves(link: string, from: Page): boolean {
  const [file, anchor] = link.split('#').map(decodeURIComponent);
  const path = file ? join(dirname(from.path), file) : from.path;
  if (path.startsWith('..') || !existsSync(checkoutPath(path))) return false;
  return !anchor || new Page(path).anchors.includes(anchor);
}

describe('relative links', () => {
  it.each(Page.all())('resolve in $path', page => {
    const relative = page.links.filter(link => !/^[a-z]+:/.test(link));
    expect(relative.filter(link => !resolves(link, page))).toEqual([]);
  });

  it.each(['gone.md', '#gone', 'clusters.md#gone'])('%s is broken', link => {
    expect(resolves(link, new Page('docs/install.md'))).toBe(false);
  });
});
