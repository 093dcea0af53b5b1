import Box from '@mui/material/Box';
import { Overview } from './Overview';

/** The page in the new frontend system, which draws the header. */
export function OverviewPage(): JSX.Element {
  return (
    <Box component="main" sx={{ px: 2.5, pb: 3 }}>
      <Overview />
    </Box>
  );
}
