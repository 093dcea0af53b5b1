- name: a deletion without an error is deleting
  prepared: true
  deleted: XR
  expect:
    { status: deleting, deletion: deletion-running, findings: [], commands: [] }

- name: a deletion that takes too long is stuck
  prepared: true
  deleted: XR
  patch:
    {
      Workspace/workspace:
        &late { metadata: { deletionTimestamp: '2030-01-10T11:00:00Z' } },
    }
  expect: { status: stuck, deletion: deletion-overdue }

- name: a terminating namespace is a deletion before the sweep reaches the workspace
  patch:
    {
      Namespace/wiki:
        { metadata: { deletionTimestamp: '2030-01-10T11:59:59Z' } },
    }
  expect: { status: deleting, phase: destroying, offered: [] }

- name: the guard stops the destroy, and the advice leaves the vanished composite alone
  deleted: XR
  error: destroy-prevent-destroy.txt
  expect:
    status: stuck
    deletion: deletion-guarded
    findings: []
    commands:
      - &orphan kubectl --namespace wiki patch workspaces.opentofu.m.upbound.io/workspace --type merge --patch '{"spec":{"managementPolicies":["Observe"]}}'
      - kubectl --namespace wiki edit workspaces.opentofu.m.upbound.io/workspace
  hides: [retainBuckets, finalizer, terminating namespace]

- name: the wording of OpenTofu 1.12 is the same guard, and a swept namespace may deadlock after it
  deleted: namespace
  error: 'delete failed: Resource instance cannot be destroyed'
  expect: { deletion: deletion-guarded }
  says: [In a terminating namespace the provider may still be unable]

- name: a ProviderConfigUsage that outlasted the sweep rules that deadlock out
  deleted: namespace
  error: destroy-prevent-destroy.txt
  add:
    - apiVersion: opentofu.m.upbound.io/v1beta1
      kind: ProviderConfigUsage
      metadata:
        {
          name: uid,
          namespace: wiki,
          finalizers: [finalizer.providerconfigusage.crossplane.io],
        }
      resourceRef: { name: workspace }
  expect: { deletion: deletion-guarded }
  hides: [terminating namespace]

- name: a composite that is applied again neither cancels the deletion nor allows an edit of the Workspace
  error: destroy-prevent-destroy.txt
  patch: { Workspace/workspace: *late }
  expect:
    {
      status: stuck,
      deletion: deletion-guarded,
      offered: [],
      commands: [*orphan],
    }
  says: [does not cancel the deletion, Set spec.retainBuckets to false in Git]

- name: nobody is told to lift a guard that protects another app
  deleted: XR
  error: destroy-prevent-destroy.txt
  other: { replace: { restic-hz-blog: restic-hz-wiki } }
  expect: { deletion: deletion-guarded, commands: [*orphan] }

- name: a full bucket stops the destroy
  prepared: true
  deleted: namespace
  error: destroy-bucket-not-empty.txt
  probes:
    {
      restic-hz-wiki-0a1b2c3d: { empty: false },
      restic-b2-wiki-0a1b2c3d: { state: missing },
    }
  expect:
    status: stuck
    deletion: deletion-bucket-not-empty
    commands:
      - *orphan
      - mc alias set tofu-workspace https://fsn1.your-objectstorage.com && mc rm --recursive --force --versions tofu-workspace/restic-hz-wiki-0a1b2c3d/ && mc rm --recursive --force --incomplete tofu-workspace/restic-hz-wiki-0a1b2c3d/

- name: Backblaze's word for a full bucket, which another app claims
  prepared: true
  deleted: XR
  error: 'delete failed: in delete_bucket: cannot_delete_non_empty_bucket'
  other:
    {
      replace:
        { restic-hz-blog: restic-hz-wiki, restic-b2-blog: restic-b2-wiki },
    }
  expect: { deletion: deletion-bucket-not-empty, commands: [*orphan] }

- &awaits
  name: waiting for a person to delete the Backblaze bucket is never stuck
  prepared: true
  deleted: XR
  error: 'delete failed: in delete_bucket: b2sdk.exception.Unauthorized: (unauthorized)'
  patch: { Workspace/workspace: *late }
  expect:
    status: deleting
    error: bucket-delete-refused
    deletion: deletion-awaits-bucket-removal
    commands: [b2 bucket delete restic-b2-wiki-0a1b2c3d, *orphan]
- <<: *awaits
  name: unless that bucket is not empty
  probes: { restic-b2-wiki-0a1b2c3d: { empty: false } }
  expect: { status: stuck, deletion: deletion-bucket-not-empty }
- <<: *awaits
  name: a revoked Backblaze key is no expected step
  error: 'delete failed: in authorize_account: b2sdk.exception.Unauthorized: (unauthorized)'
  expect:
    {
      status: stuck,
      error: provider-credentials-refused,
      deletion: deletion-failed,
    }

- name: the ProviderConfigUsage deadlock has its own diagnosis, and the module still names what is at stake
  deleted: namespace
  error: &deadlock 'connect failed: cannot track provider config usage: cannot create object: unable to create new content in namespace wiki because it is being terminated'
  expect:
    status: stuck
    error: provider-config-usage-refused
    deletion: deletion-usage-deadlock
    findings: []
    commands: [*orphan]
    report:
      deletion:
        since: '2030-01-10T11:55:00Z'
        atStake:
          - { type: bucket, name: restic-b2-wiki-0a1b2c3d }
          - { type: bucket, name: restic-hz-wiki-0a1b2c3d }
          - { type: key }
          - { type: dns-record, name: wiki.int.example.org }
          - { type: state }
  says: [remove the workspace first and the namespace after it]
  hides: [retainBuckets, finalizer]

- name: once Delete is out of the policies, the last error is past
  deleted: namespace
  error: *deadlock
  patch: { Workspace/workspace: { spec: { managementPolicies: [Observe] } } }
  expect: { status: deleting, deletion: deletion-running, commands: [] }

- name: a dependency can be put back in an active namespace
  deleted: XR
  error: 'connect failed: cannot get provider config: not found'
  expect:
    {
      status: stuck,
      error: provider-config-unavailable,
      deletion: deletion-dependency-gone,
    }
  says: [Put it back]
- name: but not in a terminating one
  deleted: namespace
  error: 'connect failed: cannot resolve variables: not found'
  expect:
    {
      error: secret-unavailable,
      deletion: deletion-dependency-gone,
      commands: [*orphan],
    }
  hides: [Put it back]

- name: any other failure is stuck at once, with its start and cause
  deleted: XR
  error: passphrase-wrong-destroy.txt
  expect:
    {
      status: stuck,
      deletion: deletion-failed,
      report: { deletion: { since: '2030-01-10T11:55:00Z' } },
    }
  says: [The deletion is failing. The passphrase does not decrypt the state.]

- name: an unrecognised error is shown as it is, with no claim that buckets remain
  prepared: true
  deleted: XR
  error: 'delete failed: workspace "talos_wiki" does not exist'
  expect:
    deletion: deletion-failed
    report:
      {
        error: { text: 'delete failed: workspace "talos_wiki" does not exist' },
        buckets: [{ confirmed: null }, { confirmed: null }],
      }
  says: [cannot tell what was changed]

- name: a paused composite keeps its finalizer
  patch:
    TofuWorkspace/workspace:
      {
        metadata:
          {
            deletionTimestamp: '2030-01-10T11:59:00Z',
            annotations: { crossplane.io/paused: 'true' },
          },
      }
  expect:
    status: stuck
    deletion: deletion-paused
    commands:
      [
        *orphan,
        kubectl --namespace wiki annotate tofuworkspaces.platform.kueber.eu/workspace crossplane.io/paused-,
      ]

- name: a foreign finalizer is named, and removing it is not called safe
  deleted: XR
  patch:
    {
      Workspace/workspace:
        {
          metadata:
            {
              deletionTimestamp: '2030-01-10T11:00:00Z',
              finalizers: [example.org/hold],
            },
        },
    }
  expect:
    status: stuck
    deletion: deletion-foreign-finalizer
    commands:
      [
        kubectl --namespace wiki describe workspaces.opentofu.m.upbound.io/workspace,
        *orphan,
      ]
  says: [example.org/hold, is not safe]

- name: a namespace that hangs after its workspace has gone
  deleted: namespace
  patch:
    Workspace/workspace: null
    Namespace/wiki:
      <<: *late
      status:
        {
          conditions:
            [
              {
                type: NamespaceFinalizersRemaining,
                status: 'True',
                message: kubernetes.io/pvc-protection in 1 resource instances,
              },
            ],
        }
  expect:
    {
      status: absent,
      deletion: deletion-namespace-held,
      findings: [namespace-stuck],
      nextStage: null,
    }
  says: [pvc-protection]
