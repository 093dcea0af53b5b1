- name: a Schedule without the label, whose bucket the module still has
  patch: { Schedule/hetzner: { metadata: { labels: null } } }
  expect:
    { findings: [bucket-undeclared, schedule-unlabelled], offered: [cancel] }

- name: a labelled Schedule that leaves its bucket to the operator
  add:
    [
      {
        apiVersion: k8up.io/v1,
        kind: Schedule,
        metadata:
          {
            name: bare,
            namespace: wiki,
            labels: { crossplane-workspace: 'true' },
          },
        spec: { backup: { schedule: '@daily' } },
      },
    ]
  expect:
    {
      findings: [schedule-without-bucket],
      report: { complete: { buckets: false } },
    }

- name: a folder after the bucket's name is no part of it
  patch:
    {
      Schedule/hetzner:
        {
          spec: { backend: { s3: { bucket: restic-hz-wiki-0a1b2c3d/daily } } },
        },
    }
  expect: { findings: [] }

- {
    name: a suffix that is not 8 hex digits,
    replace: { hz-wiki-0a1b2c3d: hz-wiki-0a1b2c3 },
    expect: { findings: [bucket-suffix-malformed] },
  }
- {
    name: no suffix at all,
    replace: { restic-hz-wiki-0a1b2c3d: restic-hz },
    expect: { findings: [bucket-suffix-malformed] },
  }

- name: a bucket that an app in another cluster claims
  other: { cluster: staging, replace: { restic-hz-blog: restic-hz-wiki } }
  expect:
    {
      report:
        {
          findings:
            [
              {
                code: bucket-shared,
                related: [{ cluster: staging, namespace: blog }],
              },
            ],
        },
      findings: [bucket-shared],
    }

- name: a bucket that another app's job writes to, without any label
  other:
    patch:
      Schedule/hetzner:
        {
          metadata: { labels: null },
          spec:
            { prune: { backend: { s3: { bucket: restic-hz-wiki-0a1b2c3d } } } },
        }
  expect: { findings: [bucket-shared] }

- name: a bucket that an archive of another app is written to
  other:
    patch:
      Schedule/hetzner:
        {
          spec:
            {
              archive:
                { restoreMethod: { s3: { bucket: restic-hz-wiki-0a1b2c3d } } },
            },
        }
  expect: { findings: [bucket-shared] }

- name: a hostname that two apps claim
  other: { replace: { blog.int: wiki.int } }
  expect:
    {
      findings: [hostname-shared],
      report: { findings: [{ related: [{ namespace: blog }] }] },
    }

- name: a missing namespace label
  patch:
    { Namespace/wiki: { metadata: { labels: { secrets.netbird: 'false' } } } }
  expect: { findings: [namespace-label-missing] }
  says: [secrets.netbird=true]

- {
    name: a missing Usage,
    patch: { Usage/credentials: null },
    expect: { findings: [usage-missing] },
    says: ['Secret "credentials"'],
  }
- name: a Usage by something else protects nothing from this destroy
  patch: { Usage/config: { spec: { by: { resourceRef: { name: other } } } } }
  expect: { findings: [usage-missing] }
- name: refused Usages are not reported as missing
  patch: { Usage/credentials: null }
  kinds: { Usage: forbidden }
  expect: { status: unknown, findings: [] }

- name: credentials that are not delivered
  patch:
    ExternalSecret/credentials: &undelivered
      status:
        {
          conditions:
            [{ type: Ready, status: 'False', reason: SecretSyncedError }],
        }
  expect: { findings: [credentials-not-delivered] }
- name: an ExternalSecret that the workspace does not read is none of its business
  patch:
    {
      ExternalSecret/credentials:
        { <<: *undelivered, spec: { target: { name: smtp } } },
    }
  expect: { findings: [] }

- name: a new hostname waits for the next reconcile
  patch:
    HTTPRoute/web:
      metadata: { managedFields: [{ time: '2030-01-10T11:59:00Z' }] }
      spec: &twoNames { hostnames: [wiki.int.example.org, new.int.example.org] }
  expect:
    status: ready
    findings: [not-composed]
    report:
      findings: [{ severity: info }]
      dnsRecords:
        - {
            name: new.int.example.org,
            type: A,
            targets: [192.168.105.151],
            declared: true,
            composed: false,
          }
        - { name: wiki.int.example.org, routes: [web], composed: true }
- name: a hostname that has waited too long is an error
  patch: { HTTPRoute/web: { spec: *twoNames } }
  expect: { report: { findings: [{ code: not-composed, severity: error }] } }

- name: a route on another Gateway is not internal, unless the module has its name
  patch:
    {
      HTTPRoute/web:
        { spec: &external { <<: *twoNames, parentRefs: [{ name: external }] } },
    }
  expect:
    {
      findings: [],
      report: { dnsRecords: [{ name: wiki.int.example.org, declared: true }] },
    }
- name: a configured suffix makes a route internal
  config: { internalRoutes: { hostnameSuffixes: ['*.int.example.org'] } }
  patch: { HTTPRoute/web: { spec: *external } }
  expect: { findings: [not-composed] }
- name: a configured label makes a route internal
  config: { internalRoutes: { labels: [reach=internal] } }
  patch:
    {
      HTTPRoute/web:
        { metadata: { labels: { reach: internal } }, spec: *external },
    }
  expect: { findings: [not-composed] }
- name: the composite's own Gateways win over the config's
  patch:
    {
      TofuWorkspace/workspace: { spec: { dns: { gateways: [external] } } },
      HTTPRoute/web: { spec: *external },
    }
  expect: { findings: [not-composed] }

- {
    name: a route with no hostname,
    patch: { HTTPRoute/web: { spec: { hostnames: null } } },
    expect: { findings: [route-without-hostname] },
  }
- name: a placeholder is no record
  patch:
    {
      HTTPRoute/web:
        { spec: { hostnames: [wiki.int.example.org, 'wiki.${DOMAIN}'] } },
    }
  expect:
    {
      findings: [route-placeholder],
      report: { dnsRecords: [{ name: wiki.int.example.org }] },
    }
- name: a route that is not accepted
  patch:
    HTTPRoute/web:
      status:
        parents:
          [
            {
              parentRef: { name: internal },
              conditions:
                [
                  {
                    type: Accepted,
                    status: 'False',
                    reason: NotAllowedByListeners,
                  },
                ],
            },
          ]
  expect: { findings: [route-not-accepted] }

- name: a completed backup can have failed
  replace: { Succeeded: Failed }
  expect:
    {
      findings: [backup-failed],
      report:
        { buckets: [{}, { schedules: [{ lastBackup: { result: failed } }] }] },
    }
- name: a running backup does not hide the failure before it
  replace: { Succeeded: Failed }
  add:
    - apiVersion: k8up.io/v1
      kind: Backup
      metadata:
        {
          name: now,
          namespace: wiki,
          creationTimestamp: '2030-01-10T11:00:00Z',
          ownerReferences: [{ kind: Schedule, name: hetzner }],
        }
  expect:
    {
      findings: [backup-failed],
      report:
        { buckets: [{}, { schedules: [{ lastBackup: { result: running } }] }] },
    }
- name: a successful backup is k8up's word, and is never called verified
  expect:
    {
      report:
        {
          buckets:
            [
              {},
              {
                confirmed: null,
                schedules:
                  [
                    {
                      cron: '@daily-random',
                      lastBackup: { result: succeeded },
                    },
                  ],
              },
            ],
        },
    }
  hides: [verif]
- name: a backup of nothing
  patch:
    Backup/last:
      {
        status:
          {
            conditions:
              [
                {
                  type: Completed,
                  status: 'True',
                  reason: Succeeded,
                  message: nothing to backup,
                },
              ],
          },
      }
  expect: { findings: [backup-empty] }
- {
    name: a daily backup 25 hours ago is within its grace,
    replace: { '2030-01-10T07:05': '2030-01-09T11:00' },
    expect: { findings: [] },
  }
- {
    name: a daily backup 27 hours ago is overdue,
    replace: { '2030-01-10T07:05': '2030-01-09T09:00' },
    expect: { findings: [backup-overdue] },
  }
- name: an old Schedule that never ran is overdue
  patch:
    {
      Schedule/backblaze:
        &old { metadata: { creationTimestamp: '2030-01-01T00:00:00Z' } },
    }
  expect: { findings: [backup-overdue] }
- name: a Schedule that keeps no history cannot be called overdue
  patch:
    {
      Schedule/backblaze:
        { <<: *old, spec: { backup: { successfulJobsHistoryLimit: 0 } } },
    }
  expect: { findings: [] }
- {
    name: a guarded bucket that nothing backs up to,
    patch: { Schedule/hetzner: { spec: { backup: null } } },
    expect: { findings: [backup-not-scheduled] },
  }
- name: a prepared app raises no finding for its stopped backups
  prepared: true
  replace: { Succeeded: Failed, '2030-01-10T07:05': '2029-01-01T00:00' }
  expect: { status: ready, findings: [], phase: prepared }

- name: the guard is off while backups run
  replace: { 'prevent_destroy = true': 'prevent_destroy = false' }
  patch: { TofuWorkspace/workspace: { spec: { retainBuckets: false } } }
  expect: { findings: [guard-off], phase: active, nextStage: prepare }

- {
    name: Flux is suspended,
    patch: { Kustomization/wiki: { spec: { suspend: true } } },
    expect: { findings: [flux-suspended] },
  }
- name: Flux fails, and its message about other apps stays out
  patch:
    Kustomization/wiki:
      {
        status:
          {
            conditions:
              [
                {
                  type: Ready,
                  status: 'False',
                  reason: BuildFailed,
                  message: apps/blog is broken,
                },
              ],
          },
      }
  expect: { findings: [flux-failing] }

- name: probes confirm buckets and records
  probes:
    buckets: { empty: false }
    wiki.int.example.org: { records: [{ type: A, content: 192.168.105.151 }] }
  expect:
    findings: []
    report:
      {
        buckets: [{ confirmed: true, empty: false }, { confirmed: true }],
        dnsRecords: [{ confirmed: true }],
      }
- name: an old answer confirms nothing
  probes: { buckets: { empty: true, at: '2030-01-10T09:00:00Z' } }
  expect:
    {
      report:
        {
          buckets:
            [
              { confirmed: null, empty: null },
              { confirmed: null, empty: null },
            ],
        },
    }
- name: a bucket and a record that their providers do not have
  probes:
    &missing {
      restic-hz-wiki-0a1b2c3d: { state: missing, at: '2030-01-10T11:00:00Z' },
      wiki.int.example.org: { state: missing, at: '2030-01-10T11:00:00Z' },
    }
  expect: { findings: [bucket-missing, dns-record-missing] }
- name: an answer from before the module changed raises no finding
  probes: *missing
  patch:
    {
      Workspace/workspace:
        { metadata: { managedFields: [{ time: '2030-01-10T11:30:00Z' }] } },
    }
  expect: { findings: [] }
- name: a record with a second target
  probes:
    wiki.int.example.org:
      {
        records:
          [
            { type: A, content: 192.168.105.151 },
            { type: A, content: 10.0.0.1 },
          ],
      }
  expect:
    {
      findings: [dns-record-wrong],
      report: { dnsRecords: [{ confirmed: false }] },
    }

- name: a configured endpoint names the store of a bucket that is only declared
  config: { stores: { hetzner: { endpoint: 'http://minio:9000' } } }
  patch:
    {
      Workspace/workspace: null,
      Schedule/hetzner:
        {
          spec:
            { backend: { s3: { endpoint: 'http://key:hunter2@minio:9000/' } } },
        },
    }
  expect:
    {
      report:
        { buckets: [{}, { store: hetzner, endpoint: 'http://minio:9000' }] },
    }
  hides: [hunter2]
