import Box from '@mui/material/Box';
import { DateTime } from 'luxon';
import type { ReactNode } from 'react';

interface Props {
  children: ReactNode;
}

export const MONOSPACE = 'ui-monospace, Menlo, Consolas, monospace';

/** A line of secondary text. */
export function Muted({ children }: Props): JSX.Element {
  return <Box sx={{ color: 'text.secondary' }}>{children}</Box>;
}

export function Strong({ children }: Props): JSX.Element {
  return <Box sx={{ fontWeight: 600 }}>{children}</Box>;
}

export function Code({ children }: Props): JSX.Element {
  return (
    <Box component="code" sx={{ fontFamily: MONOSPACE, fontSize: '0.9em' }}>
      {children}
    </Box>
  );
}

/** "5 minutes ago", with the exact time as its tooltip. */
export function Age({ of }: { of: string }): JSX.Element {
  const time = DateTime.fromISO(of, { locale: 'en' });
  // The browser's clock may be a little behind the cluster's.
  const recent = Math.abs(time.diffNow().toMillis()) < 10_000;
  return (
    <time
      dateTime={of}
      title={time.toLocaleString(DateTime.DATETIME_FULL_WITH_SECONDS)}
    >
      {recent ? 'just now' : (time.toRelative() ?? of)}
    </time>
  );
}
