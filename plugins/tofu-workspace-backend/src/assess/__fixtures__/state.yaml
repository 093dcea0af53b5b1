- name: an equal bucket and key alone is normal
  other: {}
  expect:
    findings: []
    report:
      state:
        backend: s3
        endpoint: https://fsn1.your-objectstorage.com
        bucket: talos-state
        prefix: 'env:'
        workspace: talos_wiki
        key: state.tfstate
        path: 'env:/talos_wiki/state.tfstate'
        encrypted: true

- &ready
  name: one path in two clusters blocks, however the endpoint is spelt
  prepared: true
  probes: { buckets: { empty: true } }
  other:
    {
      cluster: staging,
      replace:
        {
          talos_blog: talos_wiki,
          's3 = "https://fsn1.your-objectstorage.com"': 's3 = "FSN1.your-objectstorage.com:443/"',
        },
    }
  expect:
    {
      findings: [state-shared],
      open: [state-exclusive failed],
      report:
        { findings: [{ related: [{ cluster: staging, namespace: blog }] }] },
    }

- name: the guard is not lifted on a shared state
  other: { replace: { talos_blog: talos_wiki } }
  expect: { offered: [cancel] }

- name: one path on two stores is no collision
  other: { replace: { talos_blog: talos_wiki, fsn1: nbg1 } }
  expect: { findings: [] }

- name: without an external name, equal object names share a state
  patch: &unnamed { Workspace/workspace: { metadata: { annotations: null } } }
  other: { patch: *unnamed }
  expect:
    {
      findings: [state-shared],
      report: { state: { path: 'env:/workspace/state.tfstate' } },
    }

- name: the default workspace uses the bare key
  replace: { talos_wiki: default }
  expect: { report: { state: { path: state.tfstate } } }

- name: arguments win over the backend file, and that over the block, and credentials stay out
  patch:
    ProviderConfig/tofu:
      spec:
        backendFile: |
          bucket               = "from-file"
          key                  = "from-file"
          workspace_key_prefix = "apps"
          secret_key           = "hunter2"
    Workspace/workspace:
      spec:
        forProvider:
          initArgs:
            - --backend-config=key=demo/terraform.tfstate
            - -backend-config
            - 'endpoints={s3="https://user:hunter2@minio:9000"}'
            - -backend-config=access_key=hunter2
            - -reconfigure
  expect:
    report:
      {
        state:
          {
            endpoint: 'https://minio:9000',
            bucket: from-file,
            path: apps/talos_wiki/demo/terraform.tfstate,
          },
      }
  hides: [hunter2]

- name: the backend can be in the module, with its key from a variable and its endpoint from the environment
  hcl: |
    terraform {
      backend "s3" {
        bucket = "states"
        key    = "${var.environment}/state.tfstate"
      }
    }
  patch:
    ProviderConfig/tofu: &bare { spec: { configuration: null } }
    Workspace/workspace:
      spec:
        {
          forProvider:
            {
              vars: [{ key: environment, value: demo }],
              env: [{ name: AWS_ENDPOINT_URL_S3, value: 'http://minio' }],
            },
        }
  expect:
    findings: [state-unencrypted]
    report:
      {
        state:
          {
            endpoint: 'http://minio',
            path: 'env:/talos_wiki/demo/state.tfstate',
          },
      }

- <<: *ready
  name: a backend file that cannot be seen makes the location unknown
  patch:
    {
      Workspace/workspace:
        {
          spec:
            { forProvider: { initArgs: [-backend-config=secret.tfbackend] } },
        },
    }
  expect:
    {
      findings: [],
      open: [state-exclusive attestable],
      report: { state: { backend: s3, bucket: null, path: null } },
    }

- {
    name: no backend is local,
    patch: { ProviderConfig/tofu: *bare },
    expect: { findings: [state-local, state-unencrypted] },
  }
- {
    name: the method unencrypted is no encryption,
    replace: { aes_gcm: unencrypted },
    expect: { findings: [state-unencrypted] },
  }

- name: encryption through the environment is unknown
  patch:
    ProviderConfig/tofu:
      { spec: { configuration: "terraform {\n backend \"kubernetes\" {}\n}" } }
    Workspace/workspace:
      {
        spec:
          {
            forProvider:
              {
                env:
                  [
                    {
                      name: TF_ENCRYPTION,
                      secretKeyRef: { name: credentials },
                    },
                  ],
              },
          },
      }
  expect:
    {
      findings: [],
      report: { state: { backend: kubernetes, encrypted: null } },
    }

- name: a remote module may hold the backend, so none is not local
  patch:
    ProviderConfig/tofu: *bare
    Workspace/workspace:
      {
        spec:
          {
            forProvider:
              {
                source: Remote,
                module: 'git::https://example.org/m.git?ref=v1.0.0',
              },
          },
      }
  expect:
    { findings: [], report: { state: { backend: null, encrypted: null } } }

- name: a refused ProviderConfig is not a missing backend
  patch: { ProviderConfig/tofu: null }
  kinds: { ProviderConfig: forbidden }
  expect:
    { findings: [], report: { state: { backend: null, encrypted: null } } }
