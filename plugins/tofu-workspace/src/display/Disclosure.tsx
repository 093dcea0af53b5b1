import Box from '@mui/material/Box';
import type { ReactNode } from 'react';

/** Detail that is one click away. */
export function Disclosure(props: {
  summary: string;
  children: ReactNode;
}): JSX.Element {
  return (
    <details>
      <Box
        component="summary"
        sx={{
          color: 'primary.main',
          cursor: 'pointer',
          width: 'fit-content',
          py: '2px',
        }}
      >
        {props.summary}
      </Box>
      <Box sx={{ mt: 1 }}>{props.children}</Box>
    </details>
  );
}
