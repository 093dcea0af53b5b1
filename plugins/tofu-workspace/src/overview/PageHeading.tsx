import Box from '@mui/material/Box';
import type { ReactNode } from 'react';

export function PageHeading(props: { children: ReactNode }): JSX.Element {
  return (
    <Box
      component="h2"
      sx={{ m: 0, fontSize: 24, fontWeight: 600, overflowWrap: 'anywhere' }}
    >
      {props.children}
    </Box>
  );
}
