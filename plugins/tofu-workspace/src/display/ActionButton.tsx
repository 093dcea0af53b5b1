import { Link } from '@backstage/core-components';
import Button, { type ButtonProps } from '@mui/material/Button';

/** A button, or with `to` a link that looks like one. */
export function ActionButton({
  to,
  primary,
  ...props
}: ButtonProps & { to?: string; primary?: boolean }): JSX.Element {
  return (
    <Button
      size="small"
      disableElevation
      variant={primary ? 'contained' : 'outlined'}
      {...(to !== undefined && { component: Link, to, underline: 'none' })}
      {...props}
      sx={{
        fontFamily: 'inherit',
        textTransform: 'none',
        whiteSpace: 'nowrap',
        flexShrink: 0,
        borderRadius: 1.5,
        // Doubled, to win over the colour of Backstage's link.
        '&&': { color: primary ? 'primary.contrastText' : 'primary.main' },
        '&&:disabled': { color: 'text.disabled' },
      }}
    />
  );
}
