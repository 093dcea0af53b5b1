- name: modules are listed with source and version, and each is for a person to vouch for
  <<: &prepared { prepared: true, probes: { buckets: { empty: true } } }
  hcl: |
    module "dns" {
      source = "git::https://ci:hunter2@example.org/modules.git//dns-records?ref=v0.7.0&sshkey=hunter2"
      token  = "hunter2"
    }
    module "vpc" {
      source  = "acme/vpc/aws"
      version = "~> 5.0"
    }
    module "off" {
      source = "./off"
      count  = 0
    }
  expect:
    findings: []
    verdict: unknown
    nextStage: destroy
    open:
      ['module-disposable:dns attestable', 'module-disposable:vpc attestable']
    report:
      complete: { buckets: false }
      modules:
        - {
            name: dns,
            source: 'git::https://example.org/modules.git//dns-records',
            version: v0.7.0,
          }
        - { name: vpc, source: acme/vpc/aws, version: ~> 5.0 }
  hides: [hunter2]

- {
    name: a Git source with no ref,
    hcl: 'module "a" { source = "github.com/acme/modules//a" }',
    expect: { findings: [module-unpinned] },
  }
- {
    name: a Git source on a branch,
    hcl: 'module "a" { source = "git@example.org:m.git?ref=main" }',
    expect: { findings: [module-on-branch] },
  }

- name: a remote module can be retired by vouching
  <<: *prepared
  patch:
    &remote {
      Workspace/workspace:
        {
          spec:
            {
              forProvider:
                {
                  source: Remote,
                  module: 'git::https://example.org/m.git?ref=0a1b2c3',
                },
            },
        },
    }
  expect:
    status: ready
    findings: []
    nextStage: destroy
    open: [guard-off-in-module attestable, 'module-disposable:root attestable']
    report:
      {
        buckets:
          [
            { composed: null, guard: unknown },
            { composed: null, guard: unknown },
          ],
      }
- { name: and can be prepared, patch: *remote, expect: { nextStage: prepare } }

- name: a module that does not parse is unknown, and nobody may vouch for it
  <<: *prepared
  hcl: 'resource "broken" {'
  expect:
    status: unknown
    findings: [module-unreadable]
    offered: [cancel]
    open:
      [
        guard-off-in-module unknown,
        module-read unknown,
        state-exclusive unknown,
      ]
    report: { complete: { buckets: false, dnsRecords: false } }

- name: buckets whose names cannot be worked out are not taken for none
  <<: *prepared
  replace: { 'for_each = local.hetzner': 'for_each = data.x.y.names' }
  patch: { Schedule/hetzner: null }
  expect:
    {
      open: ['resource-disposable:minio_s3_bucket.backup attestable'],
      report: { complete: { buckets: false, dnsRecords: true } },
    }

- name: a resource of an unknown type may hold data
  <<: *prepared
  hcl: |
    resource "postgresql_database" "main" {}
    resource "random_id" "suffix" {}
  expect: { open: ['resource-disposable:postgresql_database.main attestable'] }

- name: resources in the ProviderConfig are not overlooked
  <<: *prepared
  replace:
    {
      'provider "minio" {': "resource \"b2_bucket\" \"x\" {}\nprovider \"minio\" {",
    }
  expect: { open: [module-read attestable] }

- name: a variables file in the ProviderConfig can change what the module names
  <<: *prepared
  patch:
    {
      ProviderConfig/tofu:
        {
          spec:
            {
              credentials:
                [
                  {
                    filename: terraform.tfvars,
                    source: Secret,
                    secretRef: { name: credentials },
                  },
                ],
            },
        },
    }
  expect:
    { open: [module-read attestable], report: { complete: { buckets: false } } }

- name: outputs are shown, and one shaped like records_by_key becomes records
  patch: &outputs
    Workspace/workspace:
      status:
        atProvider:
          outputs:
            url: postgres://app:hunter2@db/app
            groups: { a: { name: admins, values: [root] } }
            records_by_key:
              api:
                {
                  name: API.example.org.,
                  type: AAAA,
                  ttl: 300,
                  values: ['2001:db8::1', '2001:db8::2'],
                }
              node: { name: node.example.org, values: ['2001:db8::3'] }
  expect:
    findings: []
    report:
      outputs:
        [
          { name: url, value: 'postgres://[hidden]@db/app' },
          { name: groups },
          { name: records_by_key },
        ]
      dnsRecords:
        - {
            name: api.example.org,
            type: AAAA,
            targets: ['2001:db8::1', '2001:db8::2'],
            output: records_by_key,
            confirmed: null,
          }
        - { name: node.example.org, type: AAAA }
        - { name: wiki.int.example.org }

- name: an output's record joins the duplicate check
  patch: *outputs
  other: { replace: { blog.int.example.org: api.example.org } }
  expect: { findings: [hostname-shared] }
