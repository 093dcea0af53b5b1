import { Indicator } from '../display/Indicator';
import { STATUS_LOOKS } from '../display/looks';
import { Muted } from '../display/text';

/** Keeps an empty list from reading as "none" when it only means "none seen". */
export function ListCaveat(props: {
  count: number;
  complete: boolean;
}): JSX.Element | null {
  if (props.complete) return props.count === 0 ? <Muted>None</Muted> : null;
  return (
    <Indicator look={STATUS_LOOKS.unknown}>
      {props.count === 0 ? 'Unknown: there may be some' : 'There may be more'}{' '}
      that the portal cannot see.
    </Indicator>
  );
}
