# A person has deleted the Backblaze bucket, and the Workspace has gone.
#
# Recorded at: 2026-12-25T10:00:50Z
# Buckets: none
# Backblaze keys: none
# DNS records: none
# State: none
# Secrets: netbird-credentials, tofu-encryption, tofu-workspace-credentials
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2026-12-25T09:54:33Z'
  labels:
    kubernetes.io/metadata.name: wiki
    secrets.netbird: 'true'
    secrets.tofu-workspace: 'true'
  name: wiki
  resourceVersion: '396'
  uid: 8e342e32-99fe-4df6-9aac-584f0f76a3b5
spec:
  finalizers:
    - kubernetes
status:
  phase: Active
---
apiVersion: opentofu.m.upbound.io/v1beta1
kind: ProviderConfig
metadata:
  annotations:
    crossplane.io/composition-resource-name: provider-config
    usage.crossplane.io/deletion-attempt-with-policy: Background
  creationTimestamp: '2026-12-25T09:54:34Z'
  finalizers:
    - in-use.crossplane.io
  generation: 1
  labels:
    crossplane.io/composite: workspace
    crossplane.io/in-use: 'true'
  name: tofu-wiki
  namespace: wiki
  ownerReferences:
    - apiVersion: platform.kueber.eu/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: TofuWorkspace
      name: workspace
      uid: 932055a3-5221-472e-b405-b6f3f57f0243
  resourceVersion: '834'
  uid: 98fcffa4-df89-4351-8113-4ac2af4401ab
spec:
  configuration: |
    variable "passphrase" {
      type      = string
      sensitive = true
    }

    terraform {
      backend "s3" {
        bucket    = "crossplane-talos-workspaces-example"
        key       = "state.tfstate"
        region    = "us-east-1"
        endpoints = { s3 = "http://127.0.0.1:28111" }

        use_path_style              = true
        use_lockfile                = true
        skip_credentials_validation = true
        skip_metadata_api_check     = true
        skip_region_validation      = true
        skip_requesting_account_id  = true
        skip_s3_checksum            = true
      }

      encryption {
        key_provider "pbkdf2" "state" {
          passphrase = var.passphrase
        }
        method "aes_gcm" "state" {
          keys = key_provider.pbkdf2.state
        }
        state {
          method   = method.aes_gcm.state
          enforced = true
        }
      }
    }

    provider "minio" {
      minio_server   = "127.0.0.1:28111"
      minio_region   = "us-east-1"
      minio_ssl      = false
      s3_compat_mode = true
    }

    provider "b2" {}

    provider "netbird" {
      management_url = "http://127.0.0.1:28110"
    }
  pluginCache: true
status: {}
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: uses-provider-config
    crossplane.io/usage-details: Workspace/workspace uses ProviderConfig/tofu-wiki
  creationTimestamp: '2026-12-25T09:54:34Z'
  deletionGracePeriodSeconds: 0
  deletionTimestamp: '2026-12-25T10:00:49Z'
  finalizers:
    - usage.apiextensions.crossplane.io
  generation: 2
  labels:
    crossplane.io/composite: workspace
  name: workspace-uses-provider-config
  namespace: wiki
  ownerReferences:
    - apiVersion: opentofu.m.upbound.io/v1beta1
      kind: Workspace
      name: workspace
      uid: dcf79e5b-abee-4af8-80fc-90c54ec5a8b1
  resourceVersion: '828'
  uid: 26589f52-7d96-47c7-9158-541318bd9347
spec:
  by:
    apiVersion: opentofu.m.upbound.io/v1beta1
    kind: Workspace
    resourceRef:
      name: workspace
  of:
    apiVersion: opentofu.m.upbound.io/v1beta1
    kind: ProviderConfig
    resourceRef:
      name: tofu-wiki
  replayDeletion: true
status:
  conditions:
    - lastTransitionTime: '2026-12-25T09:54:34Z'
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: Ready
---
apiVersion: k8up.io/v1
kind: Schedule
metadata:
  creationTimestamp: '2026-12-25T09:55:39Z'
  generation: 2
  labels:
    crossplane-workspace: 'true'
  name: schedule-backblaze
  namespace: wiki
  resourceVersion: '797'
  uid: f67fd0f3-6b26-4541-ac8d-29987360d823
spec:
  backend:
    repoPasswordSecretRef:
      key: password
      name: restic-password
    s3:
      accessKeyIDSecretRef:
        key: b2_key_id
        name: workspace-outputs
      bucket: restic-b2-wiki-0a1b2c3d
      endpoint: http://127.0.0.1:28110
      secretAccessKeySecretRef:
        key: b2_application_key
        name: workspace-outputs
---
apiVersion: k8up.io/v1
kind: Schedule
metadata:
  creationTimestamp: '2026-12-25T09:55:39Z'
  generation: 4
  labels:
    crossplane-workspace: 'true'
  name: schedule-hetzner
  namespace: wiki
  resourceVersion: '798'
  uid: 2ccb7ec5-4250-411f-86c4-72cb733d4c9a
spec:
  backend:
    repoPasswordSecretRef:
      key: password
      name: restic-password
    s3:
      accessKeyIDSecretRef:
        key: s3-access-key-id
        name: tofu-workspace-credentials
      bucket: restic-hz-wiki-0a1b2c3d
      endpoint: http://127.0.0.1:28111
      secretAccessKeySecretRef:
        key: s3-secret-access-key
        name: tofu-workspace-credentials
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  creationTimestamp: '2026-12-25T09:54:34Z'
  generation: 1
  name: wiki
  namespace: wiki
  resourceVersion: '397'
  uid: 5d9e8548-2603-46b2-8b6d-21e4ecc2bb90
spec:
  hostnames:
    - wiki.int.kueber.eu
    - wiki.api.int.kueber.eu
  parentRefs:
    - group: gateway.networking.k8s.io
      kind: Gateway
      name: internal
      namespace: gateway
  rules:
    - matches:
        - path:
            type: PathPrefix
            value: /
