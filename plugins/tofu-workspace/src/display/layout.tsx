import { EntityInfoCard } from '@backstage/plugin-catalog-react';
import Box from '@mui/material/Box';
import { Children, useId, type ReactNode } from 'react';

interface Props {
  children: ReactNode;
}

/** Blocks below one another. */
export function Rows(props: Props & { gap?: number }): JSX.Element {
  return (
    <Box
      sx={{
        display: 'grid',
        gridTemplateColumns: 'minmax(0, 1fr)',
        alignContent: 'start',
        lineHeight: 1.45,
        gap: props.gap ?? 2,
      }}
    >
      {props.children}
    </Box>
  );
}

/** Blocks side by side, or below one another where their container is narrow. */
export function Columns(props: Props & { minWidth?: number }): JSX.Element {
  return (
    <Box
      sx={{
        display: 'grid',
        gap: 2,
        '&:empty': { display: 'none' },
        gridTemplateColumns: `repeat(auto-fit, minmax(min(${props.minWidth ?? 260}px, 100%), 1fr))`,
      }}
    >
      {props.children}
    </Box>
  );
}

/** Small things in a line that wraps. */
export function Inline(props: Props & { spread?: boolean }): JSX.Element {
  return (
    <Box
      sx={{
        display: 'flex',
        flexWrap: 'wrap',
        alignItems: 'center',
        justifyContent: props.spread ? 'space-between' : null,
        gap: '4px 12px',
        '&:empty': { display: 'none' },
      }}
    >
      {props.children}
    </Box>
  );
}

/** A list without bullets, with one item for each child. */
export function Items(props: Props & { gap?: number }): JSX.Element {
  return (
    <Box
      component="ul"
      sx={{
        listStyle: 'none',
        m: 0,
        p: 0,
        '& > li + li': { mt: props.gap ?? 0.5 },
      }}
    >
      {Children.map(props.children, child => child && <li>{child}</li>)}
    </Box>
  );
}

/** One of Backstage's stock cards. Names from a cluster can be long and unbroken. */
export function Panel(
  props: Props & { title: string; actions?: ReactNode },
): JSX.Element {
  return (
    <Box
      component="section"
      aria-label={props.title}
      sx={{
        minWidth: 0,
        height: '100%',
        overflowWrap: 'anywhere',
        // A long title must not push the header's actions out of the card.
        '& h3 + div': { flexShrink: 0 },
      }}
    >
      <EntityInfoCard title={props.title} headerActions={props.actions}>
        <Rows>{props.children}</Rows>
      </EntityInfoCard>
    </Box>
  );
}

/** A labelled part of a panel. */
export function Field(props: Props & { label: string }): JSX.Element {
  const id = useId();
  return (
    <div role="group" aria-labelledby={id}>
      <Box
        id={id}
        sx={{
          color: 'text.secondary',
          fontSize: 11,
          fontWeight: 700,
          letterSpacing: 0.5,
          textTransform: 'uppercase',
          mb: 0.5,
        }}
      >
        {props.label}
      </Box>
      <Rows gap={0.5}>{props.children}</Rows>
    </div>
  );
}
