import { useApi } from '@backstage/core-plugin-api';
import Box from '@mui/material/Box';
import type {
  AppRef,
  TimelineEvent,
} from 'backstage-plugin-tofu-workspace-common';
import { useCallback } from 'react';
import { tofuWorkspaceApiRef } from '../api/tofuWorkspaceApiRef';
import { RELAXED_GAP_MS, useLiveData } from '../api/useLiveData';
import { Disclosure } from '../display/Disclosure';
import { Items, Panel } from '../display/layout';
import { Loaded } from '../display/Loaded';
import { Age, Muted } from '../display/text';

const RECENT = 8;

function Events({ events }: { events: TimelineEvent[] }): JSX.Element {
  return (
    <Items>
      {events.map(({ at, text }, index) => (
        <Box
          key={index}
          sx={{ display: 'grid', gridTemplateColumns: '8.5em 1fr' }}
        >
          <Muted>
            <Age of={at} />
          </Muted>
          {text}
        </Box>
      ))}
    </Items>
  );
}

export function Timeline({ cluster, namespace }: AppRef): JSX.Element {
  const api = useApi(tofuWorkspaceApiRef);
  const live = useLiveData(
    useCallback(
      () => api.getTimeline({ cluster, namespace }),
      [api, cluster, namespace],
    ),
    RELAXED_GAP_MS,
  );
  return (
    <Panel title="Timeline">
      <Loaded live={live} what="the timeline">
        {({ events }) => (
          <>
            {events.length === 0 ? (
              <Muted>Nothing has been recorded yet.</Muted>
            ) : (
              <Events events={events.slice(0, RECENT)} />
            )}
            {events.length > RECENT && (
              <Disclosure summary={`${events.length - RECENT} earlier`}>
                <Events events={events.slice(RECENT)} />
              </Disclosure>
            )}
          </>
        )}
      </Loaded>
    </Panel>
  );
}
