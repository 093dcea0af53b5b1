- &ready
  name: a prepared app with empty buckets is ready
  prepared: true
  probes: { buckets: { empty: true } }
  expect:
    verdict: ready
    open: []
    nextStage: destroy
    offered: [prepare, destroy, cancel]
    commands: []
    report:
      decommission:
        removes:
          - { type: bucket, name: restic-hz-wiki-0a1b2c3d }
          - { type: key, name: key-restic-b2-wiki-0a1b2c3d }
          - { type: dns-record, name: wiki.int.example.org }
          - { type: state, name: 'talos-state/env:/talos_wiki/state.tfstate' }
        leaves: [{ type: bucket, name: restic-b2-wiki-0a1b2c3d }]

- name: a full bucket gets no command before prepare
  probes: { buckets: { empty: false } }
  expect: { verdict: blocked, commands: [] }

- name: a full bucket gets a command after prepare
  prepared: true
  probes:
    &oneFull {
      buckets: { empty: true },
      restic-hz-wiki-0a1b2c3d: { empty: false },
    }
  expect:
    open: ['bucket-empty:restic-hz-wiki-0a1b2c3d failed']
    nextStage: null
    commands:
      - mc alias set tofu-workspace https://fsn1.your-objectstorage.com && mc rm --recursive --force --versions tofu-workspace/restic-hz-wiki-0a1b2c3d/ && mc rm --recursive --force --incomplete tofu-workspace/restic-hz-wiki-0a1b2c3d/

- name: a name that is no bucket name gets no command
  prepared: true
  replace: { restic-hz-wiki-0a1b2c3d: '.. ,*' }
  probes:
    { buckets: { empty: false }, restic-b2-wiki-0a1b2c3d: { empty: true } }
  expect: { verdict: blocked, commands: [] }

- name: without a probe a person may vouch, and the verdict stays unknown
  prepared: true
  expect:
    verdict: unknown
    nextStage: destroy
    open:
      [
        'bucket-empty:restic-b2-wiki-0a1b2c3d attestable',
        'bucket-empty:restic-hz-wiki-0a1b2c3d attestable',
      ]

- name: a refused probe is not attestable
  prepared: true
  probes: { buckets: { state: failed, message: Access denied } }
  expect: &bothUnknown
    verdict: unknown
    nextStage: null
    commands: []
    open:
      [
        'bucket-empty:restic-b2-wiki-0a1b2c3d unknown',
        'bucket-empty:restic-hz-wiki-0a1b2c3d unknown',
      ]
- {
    name: a probe that has not answered is not attestable,
    prepared: true,
    probes: { buckets: { state: pending } },
    expect: *bothUnknown,
  }
- {
    name: a bucket that the store does not have is not confirmed empty,
    prepared: true,
    probes: { buckets: { state: missing } },
    expect: *bothUnknown,
  }
- {
    name: empty six minutes ago no longer counts,
    prepared: true,
    probes: { buckets: { empty: true, at: '2030-01-10T11:54:00Z' } },
    expect: *bothUnknown,
  }
- {
    name: an answer from the future does not count,
    prepared: true,
    probes: { buckets: { empty: true, at: '2030-01-10T13:00:00Z' } },
    expect: *bothUnknown,
  }
- name: empty before the last job finished does not count
  prepared: true
  replace: { '2030-01-10T07:05': '2030-01-10T11:59' }
  probes: { buckets: { empty: true, at: '2030-01-10T11:58:00Z' } }
  expect: *bothUnknown

- <<: *ready
  name: leftover Snapshots do not block
  add:
    [
      {
        apiVersion: k8up.io/v1,
        kind: Snapshot,
        metadata: { name: 0a1b2c3d, namespace: wiki },
      },
    ]

- name: a running job of any kind blocks, and holds back the command
  prepared: true
  probes: *oneFull
  add:
    [
      {
        apiVersion: k8up.io/v1,
        kind: Check,
        metadata: { name: by-hand, namespace: wiki },
      },
    ]
  expect:
    {
      open:
        [backups-stopped failed, 'bucket-empty:restic-hz-wiki-0a1b2c3d failed'],
      commands: [],
    }

- <<: *ready
  name: a job whose pre-backup pod failed is over
  patch:
    {
      Backup/last:
        {
          status:
            {
              conditions:
                [{ type: PreBackupPodReady, status: 'False', reason: Failed }],
            },
        },
    }

- <<: *ready
  name: a check job alone would fill the bucket again
  patch: { Schedule/hetzner: { spec: { check: { schedule: '@weekly' } } } }
  expect: { open: [backups-stopped failed], phase: active, nextStage: prepare }

- <<: *ready
  name: an unlabelled Schedule that writes to the bucket has to stop too
  add:
    - apiVersion: k8up.io/v1
      kind: Schedule
      metadata: { name: extra, namespace: wiki }
      spec:
        {
          backend: { s3: { bucket: restic-hz-wiki-0a1b2c3d } },
          prune: { schedule: '@weekly' },
        }
  expect: { open: [backups-stopped failed] }

- name: the guard counts in the module, not in the composite
  prepared: true
  probes: *oneFull
  replace: { 'prevent_destroy = false': 'prevent_destroy = true' }
  expect:
    {
      open:
        [
          guard-off-in-module failed,
          'bucket-empty:restic-hz-wiki-0a1b2c3d failed',
        ],
      commands: [],
    }

- <<: *ready
  name: an absent retainBuckets is true
  patch: { TofuWorkspace/workspace: { spec: { retainBuckets: null } } }
  expect: { open: [guard-off-in-composite failed] }

- <<: *ready
  name: a guard that cannot be worked out is for a person to vouch for
  replace: { 'prevent_destroy = false': 'prevent_destroy = data.x.y.keep' }
  expect: { open: [guard-off-in-module attestable] }

- <<: *ready
  name: a guard on anything else blocks the whole destroy
  hcl: |
    resource "terraform_data" "x" {
      lifecycle { prevent_destroy = true }
    }
  expect: { open: [guard-off-in-module failed] }

- <<: *ready
  name: force_destroy blocks both prepare and destroy
  replace: { 'bucket   = each.key': "bucket = each.key\nforce_destroy = true" }
  expect:
    {
      findings: [bucket-force-destroy],
      open: [no-force-destroy failed],
      offered: [cancel],
    }

- name: a job with a backend of its own is not prepared
  patch:
    {
      Schedule/hetzner:
        { spec: { prune: { backend: { s3: { endpoint: elsewhere } } } } },
    }
  expect: { offered: [cancel], nextStage: null }

- <<: *ready
  name: a bucket that is no longer declared blocks
  patch: { Schedule/hetzner: null }
  expect: { open: [buckets-declared failed] }

- <<: *ready
  name: a bucket that is not yet composed blocks
  replace: { '{ "restic-b2-wiki-0a1b2c3d" = {} }': '{}' }
  expect: { open: [buckets-declared failed] }

- name: a bucket that another app claims blocks and gets no command
  prepared: true
  probes: *oneFull
  other: { replace: { restic-hz-blog: restic-hz-wiki } }
  expect:
    &notOurs {
      open:
        [
          'bucket-empty:restic-hz-wiki-0a1b2c3d failed',
          buckets-exclusive failed,
        ],
      commands: [],
    }
  says: [Do not empty it]

- name: a bucket that holds state blocks and gets no command
  prepared: true
  probes: *oneFull
  other: { replace: { talos-state: restic-hz-wiki-0a1b2c3d } }
  expect: { <<: *notOurs, findings: [bucket-holds-state] }

- name: an unread cluster could hide another claim
  prepared: true
  probes: *oneFull
  surroundings: { holdersComplete: false }
  expect:
    open:
      [
        'bucket-empty:restic-hz-wiki-0a1b2c3d failed',
        buckets-exclusive unknown,
        state-exclusive unknown,
      ]
    commands: []

- {
    <<: *ready,
    name: a failing Workspace blocks,
    error: state-lock-held.txt,
    expect: { open: [workspace-in-sync failed] },
  }
- <<: *ready
  name: a module that the provider has not run blocks
  patch: { Workspace/workspace: { metadata: { generation: 3 } } }
  expect: { open: [workspace-in-sync failed] }
- <<: *ready
  name: a Workspace that does not say which generation it ran is unknown
  patch:
    {
      Workspace/workspace:
        {
          status:
            {
              conditions:
                [
                  { type: Synced, status: 'True' },
                  { type: Ready, status: 'True' },
                ],
            },
        },
    }
  expect: { status: ready, open: [workspace-in-sync unknown] }
- <<: *ready
  name: a pause blocks
  patch:
    {
      Workspace/workspace:
        { metadata: { annotations: { crossplane.io/paused: 'true' } } },
    }
  expect: { open: [workspace-deletable failed] }
- <<: *ready
  name: a foreign finalizer blocks
  patch:
    {
      Workspace/workspace:
        {
          metadata:
            {
              finalizers:
                [finalizer.managedresource.crossplane.io, example.org/hold],
            },
        },
    }
  expect: { open: [workspace-deletable failed] }
- {
    <<: *ready,
    name: a missing Usage blocks,
    patch: { Usage/credentials: null },
    expect: { open: [dependencies-held failed] },
  }
- {
    <<: *ready,
    name: an unready Usage blocks,
    patch: { Usage/config: { status: null } },
    expect: { open: [dependencies-held failed] },
  }
- <<: *ready
  name: a missing ProviderConfig blocks
  patch: { ProviderConfig/tofu: null }
  expect: { open: [state-exclusive unknown, dependencies-held failed] }

- {
    <<: *ready,
    name: suspended Flux will not prune,
    patch: { Kustomization/wiki: { spec: { suspend: true } } },
    expect: &noPrune { open: [flux-prunes failed] },
  }
- {
    <<: *ready,
    name: prune must be on,
    patch: { Kustomization/wiki: { spec: { prune: false } } },
    expect: *noPrune,
  }
- <<: *ready
  name: an annotation exempts the composite from pruning
  patch:
    {
      TofuWorkspace/workspace:
        {
          metadata:
            { annotations: { kustomize.toolkit.fluxcd.io/prune: disabled } },
        },
    }
  expect: *noPrune
- <<: *ready
  name: so does a label
  patch:
    {
      TofuWorkspace/workspace:
        { metadata: { labels: { kustomize.toolkit.fluxcd.io/ssa: Ignore } } },
    }
  expect: *noPrune
- {
    <<: *ready,
    name: Flux prunes only what it applied,
    patch: { TofuWorkspace/workspace: { metadata: { labels: null } } },
    expect: *noPrune,
  }
- {
    <<: *ready,
    name: a Kustomization that is not there is unknown,
    patch: { Kustomization/wiki: null },
    expect: { open: [flux-prunes unknown] },
  }

- <<: *ready
  name: a namespace that different owners claim is offered nothing
  surroundings: { ownersConflict: true }
  expect:
    { findings: [owners-conflict], open: [owners-agree failed], offered: [] }

- <<: *ready
  name: a Workspace in a namespace that the view lacks is unknown
  patch: { Namespace/wiki: null }
  expect: { open: [workspace-present unknown] }

- name: an app that provably has no buckets skips prepare
  replace:
    {
      '{ "restic-hz-wiki-0a1b2c3d" = {} }': '{}',
      '{ "restic-b2-wiki-0a1b2c3d" = {} }': '{}',
    }
  patch: { Schedule/hetzner: null, Schedule/backblaze: null }
  expect:
    {
      verdict: ready,
      nextStage: destroy,
      offered: [destroy, cancel],
      report: { decommission: { keepBackupsAdvice: null } },
    }

- name: the way to keep the backups is shown
  expect:
    report:
      decommission:
        keepBackupsAdvice:
          commands:
            - command: kubectl --namespace wiki patch workspaces.opentofu.m.upbound.io/workspace --type merge --patch '{"spec":{"managementPolicies":["Observe","Create","Update","LateInitialize"]}}'

- &keeps
  name: without Delete, destroy needs no empty bucket and leaves everything
  probes: { buckets: { empty: false } }
  patch:
    {
      Workspace/workspace: &observe { spec: { managementPolicies: [Observe] } },
    }
  expect:
    verdict: ready
    nextStage: destroy
    findings: [destroys-nothing]
    commands: []
    report:
      decommission:
        keepsBackups: true
        removes: []
        leaves:
          [
            { type: bucket },
            { type: bucket },
            { type: key },
            { type: dns-record },
            { type: state },
          ]
  says: [Keep the restic password]
- {
    <<: *keeps,
    name: an app that lost its passphrase can still be retired that way,
    error: passphrase-wrong.txt,
  }
- <<: *keeps
  name: policies that the provider refuses keep nothing
  error: '`spec.managementPolicies` is set to a non-default value but the feature is not enabled'
  expect: { error: policies-unsupported, open: [workspace-deletable failed] }
- <<: *keeps
  name: keeping the backups still needs Flux to prune
  patch:
    {
      Workspace/workspace: *observe,
      Kustomization/wiki: { spec: { prune: false } },
    }
  expect: *noPrune

- name: Orphan means nothing in the namespaced group
  patch: { Workspace/workspace: { spec: { deletionPolicy: Orphan } } }
  expect:
    &destroys {
      verdict: blocked,
      report: { decommission: { keepsBackups: false } },
    }
- name: Orphan keeps the backups in the older group
  replace: &legacy { opentofu.m.upbound.io: opentofu.upbound.io }
  patch: { Workspace/workspace: { spec: { deletionPolicy: Orphan } } }
  expect: { verdict: ready, report: { decommission: { keepsBackups: true } } }
- name: an explicit Delete wins over Orphan
  replace: *legacy
  patch:
    {
      Workspace/workspace:
        {
          spec:
            { deletionPolicy: Orphan, managementPolicies: [Observe, Delete] },
        },
    }
  expect: *destroys

- name: remove follows once the workspace is gone
  prepared: true
  patch: &gone { TofuWorkspace/workspace: null, Workspace/workspace: null }
  expect:
    status: absent
    findings: []
    phase: no-workspace
    open: [workspace-present failed]
    offered: [remove]
    nextStage: remove
    report: { flux: { path: ./k8s/apps/wiki/talos } }
- name: an app that never had a workspace is not led to remove
  patch: { <<: *gone, Namespace/wiki: { metadata: { labels: null } } }
  expect: { status: absent, nextStage: null }
- {
    name: remove waits for the Workspace,
    prepared: true,
    deleted: XR,
    expect: { phase: destroying, offered: [] },
  }

- name: the same name at two stores is two buckets, and both must be empty
  prepared: true
  replace: { restic-b2-wiki: restic-hz-wiki }
  probes:
    {
      buckets: { empty: false },
      'https://s3.eu-central-003.backblazeb2.com': { empty: true },
    }
  expect:
    findings: []
    open:
      [
        'bucket-empty:restic-hz-wiki-0a1b2c3d@hetzner/fsn1.your-objectstorage.com failed',
      ]
    report:
      buckets:
        - {
            store: backblaze,
            scopedKey: key-restic-hz-wiki-0a1b2c3d,
            schedules: [{ name: backblaze }],
          }
        - { store: hetzner, scopedKey: null, schedules: [{ name: hetzner }] }

- name: so is the same name at two endpoints of one store
  prepared: true
  probes:
    {
      buckets: { empty: true },
      'https://nbg1.your-objectstorage.com': { empty: false },
    }
  add:
    - &second
      apiVersion: k8up.io/v1
      kind: Schedule
      metadata:
        {
          name: second,
          namespace: wiki,
          labels: { crossplane-workspace: 'true' },
        }
      spec:
        {
          backend:
            {
              s3:
                {
                  endpoint: nbg1.your-objectstorage.com,
                  bucket: restic-hz-wiki-0a1b2c3d,
                },
            },
        }
  expect:
    open:
      [
        'bucket-empty:restic-hz-wiki-0a1b2c3d@hetzner/nbg1.your-objectstorage.com failed',
      ]

- name: two Schedules that spell one endpoint differently share one bucket
  prepared: true
  probes: { buckets: { empty: true } }
  add:
    - <<: *second
      spec:
        {
          backend:
            {
              s3:
                {
                  endpoint: fsn1.your-objectstorage.com/,
                  bucket: restic-hz-wiki-0a1b2c3d/other,
                },
            },
        }
  expect:
    verdict: ready
    report:
      { buckets: [{}, { schedules: [{ name: hetzner }, { name: second }] }] }
