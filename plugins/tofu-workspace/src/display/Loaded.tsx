import Skeleton from '@mui/material/Skeleton';
import type { ReactNode } from 'react';
import { messageOf, statusOf } from '../api/failures';
import type { LiveData } from '../api/useLiveData';
import { ActionButton } from './ActionButton';
import { Inline } from './layout';
import { Notice } from './Notice';
import { Age } from './text';

/** Says why `live` has no data or only old data. `what` completes "Could not load". */
export function FetchProblem(props: {
  live: LiveData<unknown>;
  what: string;
}): JSX.Element | null {
  const { error, fetchedAt, refresh } = props.live;
  if (!error) return null;
  if (statusOf(error) === 403) {
    return (
      <Notice severity="info" title={`You may not see ${props.what}`}>
        <div>{messageOf(error)}</div>
        <div>Ask the owners or your platform team for access.</div>
      </Notice>
    );
  }
  return (
    <Notice
      severity={fetchedAt ? 'warning' : 'error'}
      title={`Could not ${fetchedAt ? 'refresh' : 'load'} ${props.what}`}
    >
      <div>{messageOf(error)}</div>
      {fetchedAt && (
        <div>
          What you see was fetched <Age of={fetchedAt} /> and may have changed.
        </div>
      )}
      <Inline>
        <ActionButton onClick={refresh}>Try again</ActionButton>
      </Inline>
    </Notice>
  );
}

export function Loading({ what }: { what: string }): JSX.Element {
  return (
    <div role="progressbar" aria-label={`Loading ${what}`}>
      <Skeleton width="30%" />
      <Skeleton width="80%" />
      <Skeleton width="60%" />
    </div>
  );
}

/** The loading, forbidden, error and outdated states around live data. */
export function Loaded<T>(props: {
  live: LiveData<T>;
  what: string;
  children: (data: T) => ReactNode;
}): JSX.Element {
  const { live, what, children } = props;
  return (
    <>
      <FetchProblem live={live} what={what} />
      {live.data === undefined
        ? !live.error && <Loading what={what} />
        : children(live.data)}
    </>
  );
}
