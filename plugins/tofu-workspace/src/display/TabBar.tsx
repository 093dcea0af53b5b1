import Tab from '@mui/material/Tab';
import Tabs from '@mui/material/Tabs';
import type { ReactNode } from 'react';

export function TabBar(props: {
  label: string;
  value: string;
  tabs: { value: string; label: ReactNode }[];
  onChange(value: string): void;
}): JSX.Element {
  return (
    <Tabs
      aria-label={props.label}
      value={props.value}
      onChange={(_, value) => props.onChange(value)}
      variant="scrollable"
      scrollButtons={false}
      sx={{
        borderBottom: 1,
        borderColor: 'divider',
        '&& [role=tab]': {
          font: 'inherit',
          letterSpacing: 0,
          minWidth: 0,
          color: 'text.secondary',
          '&:hover': { background: 'none', color: 'text.primary' },
          '&[aria-selected=true]': { color: 'text.primary', fontWeight: 600 },
        },
      }}
    >
      {props.tabs.map(tab => (
        <Tab key={tab.value} {...tab} />
      ))}
    </Tabs>
  );
}
