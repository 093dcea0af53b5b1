import { CopyTextButton } from '@backstage/core-components';
import Box from '@mui/material/Box';
import { MONOSPACE } from './text';

/** Preformatted text with a button that copies it. */
export function CopyBlock(props: { text: string; name: string }): JSX.Element {
  return (
    <Box
      sx={{
        display: 'flex',
        alignItems: 'flex-start',
        bgcolor: 'background.default',
        color: 'text.primary',
        border: 1,
        borderColor: 'divider',
        borderRadius: 1.5,
        p: 0.25,
        '& button svg': { fontSize: 16, color: 'text.secondary' },
      }}
    >
      <Box
        component="pre"
        sx={{
          flex: 1,
          minWidth: 0,
          m: 0,
          p: 1,
          font: `12px/1.4 ${MONOSPACE}`,
          whiteSpace: 'pre-wrap',
          overflowWrap: 'anywhere',
        }}
      >
        {props.text}
      </Box>
      <CopyTextButton
        text={props.text}
        aria-label={`Copy: ${props.name}`}
        variant="tertiary"
      />
    </Box>
  );
}
