- name: a claim shows the pools that it uses, by their spec.name or else their own
  config: &config
    composites:
      - group: c5c3.io
        versions: [v1alpha1]
        kind: XOpenStackCluster
        claim: { kind: OpenStackCluster }
        references:
          - { field: spec.hypervisorClusters, kind: XHypervisorCluster }
          - { field: spec.controlPlaneCluster, kind: XControlPlaneCluster }
      - {
          group: crossplane.c5c3.io,
          versions: [v1alpha1],
          kind: XHypervisorCluster,
          claim: { kind: HypervisorCluster },
          nameField: spec.name,
        }
      - {
          group: crossplane.c5c3.io,
          versions: [v1alpha1],
          kind: XControlPlaneCluster,
          nameField: spec.name,
        }
  add:
    - &consumer
      apiVersion: c5c3.io/v1alpha1
      kind: OpenStackCluster
      metadata: { name: cloud, namespace: wiki }
      spec: { hypervisorClusters: [hv-a, hv-b], controlPlaneCluster: region }
      status:
        {
          conditions:
            [
              { type: Synced, status: 'False' },
              { type: Ready, status: 'True' },
            ],
        }
    - {
        apiVersion: crossplane.c5c3.io/v1alpha1,
        kind: XHypervisorCluster,
        metadata: { name: hv-b },
        spec: { name: hv-a },
      }
    - &region {
        apiVersion: crossplane.c5c3.io/v1alpha1,
        kind: XControlPlaneCluster,
        metadata: { name: region },
      }
  expect:
    findings: [pool-missing]
    report:
      claims:
        - kind: OpenStackCluster
          status: failing
          uses:
            [
              { name: hv-a, found: true },
              { name: hv-b, found: false },
              { name: region, found: true },
            ]

- name: a pool that cannot be read is not missing
  config: *config
  add: [*consumer]
  kinds: { XHypervisorCluster: forbidden }
  expect:
    {
      findings: [],
      report:
        {
          claims:
            [
              {
                status: unknown,
                uses: [{ found: null }, { found: null }, { found: null }],
              },
            ],
        },
    }

- name: a pool that others use blocks remove, and a composite and its claim count once
  config: *config
  prepared: true
  patch: &gone { TofuWorkspace/workspace: null, Workspace/workspace: null }
  add:
    - &pool {
        apiVersion: crossplane.c5c3.io/v1alpha1,
        kind: HypervisorCluster,
        metadata: { name: pool, namespace: wiki },
        spec: { name: hv-a },
      }
    - {
        apiVersion: crossplane.c5c3.io/v1alpha1,
        kind: XHypervisorCluster,
        metadata: { name: pool-x1 },
        spec: { name: hv-a, claimRef: { name: pool, namespace: wiki } },
      }
    - &foreign {
        <<: *consumer,
        metadata: { name: blog-cloud, namespace: blog },
      }
    - {
        <<: *consumer,
        kind: XOpenStackCluster,
        metadata: { name: blog-cloud-x1 },
        spec:
          {
            hypervisorClusters: [hv-a],
            claimRef: { name: blog-cloud, namespace: blog },
          },
      }
  expect:
    offered: []
    report:
      {
        claims:
          [
            {
              name: pool,
              consumers:
                [{ namespace: blog, kind: OpenStackCluster, name: blog-cloud }],
            },
          ],
      }

- name: it blocks destroy too, before any backup is lost for nothing
  config: *config
  prepared: true
  probes: { buckets: { empty: true } }
  add: [*pool, *foreign]
  expect: { open: [pools-unused failed] }

- name: a consumer in the same namespace goes with the pool
  config: *config
  patch: *gone
  add: [*pool, *consumer]
  expect: { offered: [remove] }

- name: consumers that cannot be read block remove
  config: *config
  patch: *gone
  add: [*pool]
  kinds: { OpenStackCluster: forbidden }
  expect: { offered: [] }
