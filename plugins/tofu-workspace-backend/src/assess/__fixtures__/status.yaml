# Each case is a Scenario (see __testUtils__/scenario.ts), assessed at 2030-01-10T12:00:00Z.
- name: a healthy guarded app is ready, has no findings and is offered prepare
  expect:
    status: ready
    findings: []
    verdict: blocked
    phase: active
    nextStage: prepare
    offered: [prepare, cancel]
    commands: []
    report:
      complete: { buckets: true, dnsRecords: true }
      flux: { name: wiki, namespace: flux-system, path: ./k8s/apps/wiki/talos }
      freshness: { live: true, problems: [] }
      namespaceExists: true

- name: a green composite over a failing Workspace is failing, with the Workspace's reason
  error: passphrase-wrong.txt
  expect: { status: failing, error: state-undecryptable }
  says: ['Workspace "workspace" is failing. The passphrase does not decrypt']

- name: a composite that cannot compose is failing although it is still Ready
  patch:
    TofuWorkspace/workspace:
      status:
        conditions:
          - {
              type: Synced,
              status: 'False',
              message: 'cannot compose resources: bad bucket',
            }
          - { type: Ready, status: 'True' }
  expect: { status: failing, error: compose-failed }

- name: a generation that is not yet observed is progressing
  patch:
    Workspace/workspace: &justChanged
      metadata:
        { generation: 3, managedFields: [{ time: '2030-01-10T11:59:00Z' }] }
  expect: { status: progressing, findings: [] }
  says: ['latest change to Workspace "workspace"']

- name: a fresh change may fix an earlier error
  error: passphrase-wrong.txt
  patch: { Workspace/workspace: *justChanged }
  expect: { status: progressing, error: state-undecryptable }

- name: an error stands when the change after it is never reconciled
  error: passphrase-wrong.txt
  patch: { Workspace/workspace: { metadata: { generation: 3 } } }
  expect: { status: failing }

- name: waiting becomes an error when it lasts, and a status write does not restart the clock
  patch:
    Workspace/workspace:
      metadata:
        generation: 3
        managedFields:
          - { time: '2030-01-10T11:00:00Z' }
          - { time: '2030-01-10T11:59:00Z', subresource: status }
  expect: { status: progressing, findings: [reconcile-overdue] }

- name: a new composite names the Workspace that it waits for, and lacks nothing yet
  patch:
    TofuWorkspace/workspace: &creating
      metadata: { creationTimestamp: '2030-01-10T11:59:00Z' }
      status:
        conditions:
          - { type: Synced, status: 'True' }
          - { type: Ready, status: 'False', reason: Creating }
    Workspace/workspace: null
    ProviderConfig/tofu: null
  expect: { status: progressing, findings: [], offered: [cancel] }
  says: ['Waiting for Crossplane to create Workspace "workspace"']

- name: an unready composite over a ready Workspace names the Usage that it waits for
  patch: { TofuWorkspace/workspace: *creating, Usage/config: { status: null } }
  expect: { status: progressing, findings: [] }
  says: ['Waiting for Usage "config"']

- name: no condition is not health
  patch: { Workspace/workspace: { status: null } }
  expect: { status: progressing }

- name: a throttled watch and unknown conditions are no failure
  patch:
    TofuWorkspace/workspace:
      status:
        conditions:
          - { type: Synced, status: 'True' }
          - { type: Ready, status: 'True' }
          - { type: Responsive, status: 'False', reason: WatchCircuitOpen }
  expect: { status: ready }

- name: a paused composite is paused, not failing
  patch:
    TofuWorkspace/workspace:
      metadata: { annotations: { crossplane.io/paused: 'true' } }
      status:
        {
          conditions:
            [{ type: Synced, status: 'False', reason: ReconcilePaused }],
        }
  expect: { status: paused, error: null, findings: [reconcile-paused] }

- name: an empty list of management policies pauses, and keeps no backups
  patch: { Workspace/workspace: { spec: { managementPolicies: [] } } }
  expect: { status: paused, report: { decommission: { keepsBackups: false } } }

- name: an app is found from its Workspace alone, but is not called ready
  patch: { TofuWorkspace/workspace: null }
  expect: { status: unknown, findings: [composite-missing], offered: [] }

- name: Schedules without a workspace are declared and not composed
  patch:
    &noWorkspace { TofuWorkspace/workspace: null, Workspace/workspace: null }
  expect:
    status: absent
    findings: [workspace-missing]
    report:
      complete: { buckets: true, dnsRecords: true }
      buckets:
        - { store: backblaze, declared: true, composed: false, guard: unknown }
        - { store: hetzner, declared: true, composed: false, guard: unknown }

- name: a record with no workspace has no zone to be looked up in
  patch: *noWorkspace
  expect:
    report:
      dnsRecords:
        - probeNote: Its zone is not known, so the portal cannot look.

- name: nothing is absent in a view that is refused
  patch: *noWorkspace
  kinds: { Workspace: forbidden }
  expect: { status: unknown, findings: [], phase: unknown, offered: [] }

- name: a stale cluster shows its last data and is not ready
  kinds: { '*': stale }
  expect:
    status: unknown
    verdict: unknown
    offered: []
    report:
      freshness: { live: false }
      namespaceExists: null
      complete: { buckets: false, dnsRecords: false }
      buckets:
        [{ name: restic-b2-wiki-0a1b2c3d }, { name: restic-hz-wiki-0a1b2c3d }]

- name: refused Schedules are unknown, never no buckets and never ready to retire
  replace:
    {
      '{ "restic-hz-wiki-0a1b2c3d" = {} }': '{}',
      '{ "restic-b2-wiki-0a1b2c3d" = {} }': '{}',
    }
  patch: &noSchedules { Schedule/hetzner: null, Schedule/backblaze: null }
  kinds: { Schedule: forbidden }
  expect:
    status: unknown
    verdict: unknown
    offered: []
    open: [evidence-current unknown]
    report: { buckets: [], complete: { buckets: false, dnsRecords: true } }
  says: [Schedule objects may not be read]

- name: refused Schedules do not make a bucket look undeclared
  patch: *noSchedules
  kinds: { Schedule: forbidden }
  expect:
    {
      findings: [],
      report: { buckets: [{ declared: null }, { declared: null }] },
    }

- name: a failure still shows while another kind is refused
  error: state-lock-held.txt
  kinds: { HTTPRoute: forbidden }
  expect: { status: failing }

- name: without k8up and Gateway API the rest still works
  replace:
    '{ "restic-hz-wiki-0a1b2c3d" = {} }': '{}'
    '{ "restic-b2-wiki-0a1b2c3d" = {} }': '{}'
    '{ "wiki.int.example.org" = {} }': '{}'
  patch: { <<: *noSchedules, Backup/last: null, HTTPRoute/web: null }
  kinds:
    { Schedule: not-installed, Backup: not-installed, HTTPRoute: not-installed }
  expect: { status: ready, findings: [], verdict: ready }

- name: a malformed object makes what rests on it unknown
  patch: { Schedule/hetzner: { spec: { backend: [] } } }
  expect:
    {
      status: unknown,
      findings: [object-unreadable],
      offered: [],
      report: { complete: { buckets: false } },
    }

- name: two apps with the same object names do not mix, and status.users is not read
  patch: { ProviderConfig/tofu: { status: { users: 40 } } }
  other:
    {
      error: passphrase-wrong.txt,
      patch: { Usage/config: null, ProviderConfig/tofu: null },
    }
  expect: { status: ready, findings: [] }

- name: another app's Usage and ProviderConfig do not stand in for ours
  patch: { Usage/credentials: null, ProviderConfig/tofu: null }
  other: {}
  expect: { findings: [provider-config-missing, usage-missing] }

- name: a second Workspace that fails is not hidden by the first
  add:
    - apiVersion: opentofu.m.upbound.io/v1beta1
      kind: Workspace
      metadata: { name: zeta, namespace: wiki }
      spec:
        {
          providerConfigRef: { kind: ProviderConfig, name: tofu },
          forProvider: { source: Inline, module: 'locals {}' },
        }
      status: { conditions: [{ type: Synced, status: 'False', message: boom }] }
  expect:
    {
      status: failing,
      findings: [several-workspaces, usage-missing],
      offered: [cancel],
    }

- name: a claim finds its cluster-scoped Workspace in the older provider group
  prepared: true
  probes: { buckets: { empty: true } }
  replace:
    &legacy {
      opentofu.m.upbound.io: opentofu.upbound.io,
      protection.crossplane.io: apiextensions.crossplane.io,
    }
  patch: &claimed
    TofuWorkspace/workspace:
      { spec: { crossplane: null, resourceRef: { name: workspace-x1 } } }
    Workspace/workspace:
      {
        metadata:
          { namespace: null, labels: { crossplane.io/claim-namespace: wiki } },
      }
    ProviderConfig/tofu:
      {
        metadata:
          {
            namespace: null,
            labels: { crossplane.io/composite: workspace-x1 },
          },
      }
    Usage/config: { metadata: { namespace: null } }
    Usage/credentials: null
  expect:
    status: ready
    findings: []
    verdict: ready
    report:
      {
        workspace: { apiVersion: opentofu.upbound.io/v1beta1 },
        state: { bucket: talos-state },
      }
  says: [kubectl patch workspaces.opentofu.upbound.io/workspace]

- name: a composed cluster-scoped ProviderConfig needs its Usage
  replace: *legacy
  patch: { <<: *claimed, Usage/config: null }
  expect: { findings: [usage-missing] }

- name: a cluster-scoped composite is followed through its references
  error: state-lock-held.txt
  replace: *legacy
  patch:
    <<: *claimed
    TofuWorkspace/workspace:
      metadata: { namespace: null }
      spec:
        crossplane: null
        claimRef: { namespace: wiki, name: workspace }
        resourceRefs:
          [
            {
              apiVersion: opentofu.upbound.io/v1beta1,
              kind: Workspace,
              name: workspace,
            },
          ]
    Workspace/workspace: { metadata: { namespace: null } }
  expect: { status: failing, error: state-locked, findings: [] }

- name: a paused composite behind a healthy claim is seen when both are configured
  config:
    { workspace: { kind: XTofuWorkspace, claim: { kind: TofuWorkspace } } }
  replace: *legacy
  patch: *claimed
  add:
    - apiVersion: platform.kueber.eu/v1alpha1
      kind: XTofuWorkspace
      metadata:
        { name: workspace-x1, annotations: { crossplane.io/paused: 'true' } }
      spec: { claimRef: { namespace: wiki, name: workspace } }
  expect:
    {
      status: paused,
      findings: [reconcile-paused],
      report: { composite: { kind: TofuWorkspace } },
    }

- name: a shared ClusterProviderConfig is found by name and needs no Usage
  patch:
    Workspace/workspace: { spec: { providerConfigRef: null } }
    ProviderConfig/tofu:
      {
        kind: ClusterProviderConfig,
        metadata: { name: default, namespace: null },
      }
    Usage/config: null
  expect:
    { status: ready, findings: [], report: { state: { bucket: talos-state } } }

- name: another platform's names come from config
  config:
    workspace:
      group: example.org
      kind: Infra
      fields: { retainBuckets: spec.parameters.keep }
      scheduleLabel: example.org/bucket=true
      namespaceLabels: [secrets.netbird=true]
    internalRoutes: { gateways: [private] }
  prepared: true
  probes: { buckets: { empty: true } }
  replace:
    {
      platform.kueber.eu: example.org,
      crossplane-workspace: example.org/bucket,
    }
  patch:
    Namespace/wiki: { metadata: { labels: { secrets.tofu-workspace: null } } }
    TofuWorkspace/workspace:
      {
        kind: Infra,
        spec: { retainBuckets: null, parameters: { keep: false } },
      }
  expect: { status: ready, findings: [], verdict: ready }
