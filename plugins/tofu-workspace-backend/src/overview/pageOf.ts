import { InputError } from '@backstage/errors';
import type {
  OverviewPage,
  OverviewQuery,
  OverviewView,
} from 'backstage-plugin-tofu-workspace-common';
import type { Selection } from './selectRows';

const DEFAULT_LIMIT = 50;

function cursorAt(offset: number): string {
  return Buffer.from(`offset:${offset}`).toString('base64url');
}

function offsetOf(cursor: string): number {
  const text = Buffer.from(cursor, 'base64url').toString();
  const [, offset] = /^offset:(\d{1,9})$/.exec(text) ?? [];
  if (offset === undefined) {
    throw new InputError(
      'Invalid parameter cursor: expected the nextCursor or previousCursor of an earlier answer.',
    );
  }
  return Number(offset);
}

export function pageOf<V extends OverviewView>(
  rows: Selection<V>,
  { limit = DEFAULT_LIMIT, cursor }: OverviewQuery,
): Omit<OverviewPage<V>, 'totals' | 'complete'> {
  const start = Math.min(cursor ? offsetOf(cursor) : 0, rows.length);
  const end = start + limit;
  return {
    items: rows.slice(start, end),
    matched: rows.length,
    nextCursor: end < rows.length ? cursorAt(end) : undefined,
    previousCursor:
      start > 0 ? cursorAt(Math.max(start - limit, 0)) : undefined,
  };
}
