import type { ReactElement } from 'react';
import { Items } from '../display/layout';
import { Muted } from '../display/text';

const LIMIT = 4;

/** The first few of `items`, so that the card stays compact. */
export function ShortList({
  items,
}: {
  items: ReactElement[];
}): JSX.Element | null {
  if (items.length === 0) return null;
  const shown = items.length > LIMIT ? items.slice(0, LIMIT - 1) : items;
  return (
    <Items>
      {shown}
      {shown !== items && <Muted>and {items.length - shown.length} more</Muted>}
    </Items>
  );
}
