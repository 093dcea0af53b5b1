import type { AssessmentSettings } from '../../assess/settings';
import { defineKind, keyOf, type Kind, type KindName } from '../defineKind';
import type { Fields } from '../Fields';
import { readFluxRef, readPruneExemption, type FluxRef } from '../readMetadata';
import { readReconciled, type ReconciledFact } from '../readReconciled';

/** A TofuWorkspace: a composite of any scope, or a claim. */
export interface CompositeFact extends ReconciledFact {
  /** The namespace of its app. */
  app?: string;
  /** The names of the Workspaces that it refers to. */
  workspaces: string[];
  retainBuckets: boolean;
  stateBucket?: string;
  dnsAddress?: string;
  dnsZoneId?: string;
  gateways?: string[];
  flux?: FluxRef;
  pruneExemption?: string;
}

/** The kind itself, after its claim where it has one. */
export function withClaim(
  name: KindName & { claim?: Pick<KindName, 'kind' | 'plural'> },
): KindName[] {
  const { group, versions, claim } = name;
  return claim ? [{ group, versions, ...claim }, name] : [name];
}

function workspaceRefsOf(object: Fields): Fields[] {
  return [
    ...object.list('spec.crossplane.resourceRefs'),
    ...object.list('spec.resourceRefs'),
  ].filter(
    ref =>
      ref.string('kind') === 'Workspace' &&
      ref.string('apiVersion')?.startsWith('opentofu.'),
  );
}

export function compositeKinds(
  settings: AssessmentSettings['workspace'],
): Kind<CompositeFact>[] {
  const { fields } = settings;
  return withClaim(settings).map(name => {
    const kind: Kind<CompositeFact> = defineKind<CompositeFact>(name, {
      read(object) {
        const refs = workspaceRefsOf(object);
        const gateways = object.strings(fields.gateways);
        return {
          ...readReconciled(object, kind),
          app:
            object.string('metadata.namespace') ??
            object.string('spec.claimRef.namespace') ??
            refs[0]?.string('namespace') ??
            object.string('spec.writeConnectionSecretToRef.namespace'),
          workspaces: refs.map(ref => ref.string('name') ?? ''),
          retainBuckets: object.boolean(fields.retainBuckets) ?? true,
          stateBucket: object.string(fields.stateBucket),
          dnsAddress: object.string(fields.dnsAddress),
          dnsZoneId: object.string(fields.dnsZoneId),
          gateways: gateways.length ? gateways : undefined,
          flux: readFluxRef(object),
          pruneExemption: readPruneExemption(object),
        };
      },
      keys: ({ app, flux, namespace, workspaces }) => [
        app,
        flux && keyOf('flux', flux.namespace, flux.name),
        // Only a cluster-scoped composite can compose a cluster-scoped Workspace.
        ...(namespace
          ? []
          : workspaces.map(workspace => keyOf('composes', workspace))),
      ],
      apps: fact => [fact.app],
    });
    return kind;
  });
}
