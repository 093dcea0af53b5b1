import type { AssessmentSettings } from '../../assess/settings';
import { defineKind, type Kind, type ObjectFact } from '../defineKind';
import { readChangedAt } from '../readMetadata';

export interface RouteFact extends ObjectFact {
  hostnames: string[];
  /** The names of the Gateways that it attaches to. */
  gateways: string[];
  /** A label or a hostname makes it internal, whatever its Gateways. */
  markedInternal: boolean;
  /** The Gateways that have turned it down. Absent when none has. */
  refusals?: { gateway: string; reason: string }[];
  changedAt?: string;
}

export function routeKind({
  labels,
  hostnameSuffixes,
}: AssessmentSettings['internalRoutes']): Kind<RouteFact> {
  const suffixes = hostnameSuffixes.map(suffix =>
    suffix.toLowerCase().replace(/^\*?\.?/, '.'),
  );
  return defineKind<RouteFact>(
    {
      group: 'gateway.networking.k8s.io',
      versions: ['v1', 'v1beta1'],
      kind: 'HTTPRoute',
    },
    {
      read(object) {
        const hostnames = object.strings('spec.hostnames');
        const refusals = object.list('status.parents').flatMap(parent =>
          parent
            .list('conditions')
            .filter(
              each =>
                each.string('type') === 'Accepted' &&
                each.string('status') === 'False',
            )
            .map(each => ({
              gateway: parent.string('parentRef.name') ?? '',
              reason: each.string('reason') ?? 'no reason given',
            })),
        );
        return {
          hostnames,
          gateways: object
            .list('spec.parentRefs')
            .filter(
              parent => (parent.string('kind') ?? 'Gateway') === 'Gateway',
            )
            .map(parent => parent.string('name') ?? ''),
          markedInternal:
            labels.some(label => object.hasLabel(label)) ||
            hostnames.some(hostname =>
              suffixes.some(suffix => hostname.endsWith(suffix)),
            ),
          refusals: refusals.length ? refusals : undefined,
          changedAt: readChangedAt(object),
        };
      },
    },
  );
}
