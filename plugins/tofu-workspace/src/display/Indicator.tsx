import type { SvgIconComponent } from '@mui/icons-material';
import Box from '@mui/material/Box';
import type { ReactNode } from 'react';

/** How a state is shown. The words and the icon carry it; colour only helps. */
export interface Look {
  label: string;
  icon: SvgIconComponent;
  /** A path in the theme's palette. */
  color: string;
}

/** An icon beside the state's label, or beside `children` with the label as the icon's name. */
export function Indicator(props: {
  look: Look;
  strong?: boolean;
  children?: ReactNode;
}): JSX.Element {
  const { look, strong, children } = props;
  return (
    <Box sx={{ display: 'flex', gap: 0.75, fontWeight: strong ? 600 : null }}>
      <look.icon
        titleAccess={children ? look.label : undefined}
        sx={{ color: look.color, fontSize: '1.25em', mt: '0.08em' }}
      />
      <Box
        sx={{ flex: 1, minWidth: 0, whiteSpace: children ? null : 'nowrap' }}
      >
        {children ?? look.label}
      </Box>
    </Box>
  );
}
