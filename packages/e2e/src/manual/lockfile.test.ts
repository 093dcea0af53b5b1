import { readFileSync } from 'node:fs';
import { checkoutPath } from 'sandbox';

// Backstage's theme reaches only one copy, and only major 5.
it('resolves one @mui/material, of major 5', () => {
  const lockfile = readFileSync(checkoutPath('yarn.lock'), 'utf8');
  expect(lockfile.match(/(?<=resolution: "@mui\/material@npm:)\d+/g)).toEqual([
    '5',
  ]);
});
