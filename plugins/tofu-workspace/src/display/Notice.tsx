import Alert from '@mui/material/Alert';
import { alpha } from '@mui/material/styles';
import type { Severity } from 'backstage-plugin-tofu-workspace-common';
import type { ReactNode } from 'react';
import { Rows } from './layout';
import { Strong } from './text';

export function Notice(props: {
  severity: Severity;
  title: ReactNode;
  children?: ReactNode;
}): JSX.Element {
  return (
    <Alert
      severity={props.severity}
      // An alert would be read out again whenever an age in it ticks.
      role="note"
      sx={{
        font: 'inherit',
        color: 'text.primary',
        bgcolor: theme => alpha(theme.palette[props.severity].main, 0.1),
        borderRadius: 1.5,
        overflowWrap: 'anywhere',
        '& > div:last-of-type': { flex: 1 },
      }}
    >
      <Rows gap={0.5}>
        <Strong>{props.title}</Strong>
        {props.children}
      </Rows>
    </Alert>
  );
}
