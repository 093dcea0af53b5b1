import { useApi } from '@backstage/core-plugin-api';
import type {
  ClusterStatus,
  KindStatus,
} from 'backstage-plugin-tofu-workspace-common';
import { useCallback } from 'react';
import { statusOf } from '../api/failures';
import { tofuWorkspaceApiRef } from '../api/tofuWorkspaceApiRef';
import { RELAXED_GAP_MS, useLiveData } from '../api/useLiveData';
import { CopyBlock } from '../display/CopyBlock';
import { Disclosure } from '../display/Disclosure';
import { Indicator } from '../display/Indicator';
import { Inline, Items, Panel, Rows } from '../display/layout';
import { Loaded } from '../display/Loaded';
import { STATUS_LOOKS, SYNC_LOOKS } from '../display/looks';
import { Age, Muted, Strong } from '../display/text';

function rulesFor(kinds: KindStatus[]): string {
  return kinds
    .map(
      ({ group, plural }) =>
        `- apiGroups: ['${group}']\n  resources: [${plural}]\n  verbs: [get, list, watch]`,
    )
    .join('\n');
}

function Kind({ kind, group, state, asOf, message }: KindStatus): JSX.Element {
  return (
    <Indicator look={SYNC_LOOKS[state]}>
      {kind}
      {group && ` (${group})`}: {SYNC_LOOKS[state].label.toLowerCase()}
      {state !== 'live' && asOf && (
        <>
          , last current <Age of={asOf} />
        </>
      )}
      {message && state !== 'not-installed' && <Muted>{message}</Muted>}
    </Indicator>
  );
}

function Cluster(props: {
  cluster: ClusterStatus;
  outdated: boolean;
}): JSX.Element {
  const { name, state, message, kinds } = props.cluster;
  const forbidden = kinds.filter(kind => kind.state === 'forbidden');
  const isAboutRights = forbidden.some(kind => kind.message === message);
  const [oldest] = kinds
    .flatMap(kind => (kind.state === 'stale' && kind.asOf ? [kind.asOf] : []))
    .sort();
  const heading = (
    <Inline spread>
      <Strong>{name}</Strong>
      <Indicator
        look={props.outdated ? STATUS_LOOKS.unknown : SYNC_LOOKS[state]}
      />
    </Inline>
  );
  if (props.outdated) return heading;
  return (
    <Rows gap={0.25}>
      {heading}
      {message && !isAboutRights && <Muted>{message}</Muted>}
      {oldest && (
        <Muted>
          Last current <Age of={oldest} />
        </Muted>
      )}
      {forbidden.length > 0 && (
        <>
          <div>
            The portal lacks a right. Add to the rules of its ClusterRole:
          </div>
          <CopyBlock
            text={rulesFor(forbidden)}
            name={`the rules for ${name}`}
          />
        </>
      )}
      {kinds.length > 0 && (
        <Disclosure summary="By kind">
          <Items>
            {kinds.map(kind => (
              <Kind key={`${kind.plural}.${kind.group}`} {...kind} />
            ))}
          </Items>
        </Disclosure>
      )}
    </Rows>
  );
}

/** Each cluster's freshness, for those who may read the whole fleet. */
export function Clusters(): JSX.Element | null {
  const api = useApi(tofuWorkspaceApiRef);
  const live = useLiveData(
    useCallback(() => api.getClusters(), [api]),
    RELAXED_GAP_MS,
  );
  if (live.error ? statusOf(live.error) === 403 : !live.data) return null;
  return (
    <Panel title="Clusters">
      <Loaded live={live} what="the clusters">
        {({ clusters }) =>
          clusters.length === 0 ? (
            <Muted>The backend knows no cluster. Add one to its config.</Muted>
          ) : (
            <Items gap={1}>
              {clusters.map(cluster => (
                <Cluster
                  key={cluster.name}
                  cluster={cluster}
                  outdated={Boolean(live.error)}
                />
              ))}
            </Items>
          )
        }
      </Loaded>
    </Panel>
  );
}
