# The first apply has made the two DNS records.
#
# Recorded at: 2026-12-25T10:20:00Z
# Buckets: none
# Backblaze keys: none
# DNS records: wiki.api.int.kueber.eu, wiki.int.kueber.eu
# State: env:/talos_wiki/state.tfstate
# Secrets: netbird-credentials, tofu-encryption, tofu-workspace-credentials, workspace-outputs
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2026-12-25T10:18:15Z'
  labels:
    kubernetes.io/metadata.name: wiki
    secrets.netbird: 'true'
    secrets.tofu-workspace: 'true'
  name: wiki
  resourceVersion: '377'
  uid: be381f34-2bbd-4912-b768-b9fbdf250e79
spec:
  finalizers:
    - kubernetes
status:
  phase: Active
---
apiVersion: platform.kueber.eu/v1alpha1
kind: TofuWorkspace
metadata:
  creationTimestamp: '2026-12-25T10:18:17Z'
  finalizers:
    - composite.apiextensions.crossplane.io
  generation: 3
  labels:
    crossplane.io/composite: workspace
  name: workspace
  namespace: wiki
  resourceVersion: '536'
  uid: 3a20dfcb-f77a-433b-9913-4701f51eae95
spec:
  crossplane:
    compositionRef:
      name: tofu-workspace
    compositionRevisionRef:
      name: tofu-workspace-f2dd3ec
    compositionUpdatePolicy: Automatic
    resourceRefs:
      - apiVersion: opentofu.m.upbound.io/v1beta1
        kind: ProviderConfig
        name: tofu-wiki
      - apiVersion: opentofu.m.upbound.io/v1beta1
        kind: Workspace
        name: workspace
      - apiVersion: protection.crossplane.io/v1beta1
        kind: Usage
        name: workspace-uses-netbird-credentials
      - apiVersion: protection.crossplane.io/v1beta1
        kind: Usage
        name: workspace-uses-provider-config
      - apiVersion: protection.crossplane.io/v1beta1
        kind: Usage
        name: workspace-uses-tofu-encryption
      - apiVersion: protection.crossplane.io/v1beta1
        kind: Usage
        name: workspace-uses-tofu-workspace-credentials
  dns:
    address: 192.168.105.151
    gateways:
      - internal
      - envoy-internal
    managementUrl: http://127.0.0.1:28110
    zoneId: example-zone-id
  retainBuckets: true
  state:
    bucket: crossplane-talos-workspaces-example
    cluster: talos
    endpoint: http://127.0.0.1:28111
    key: state.tfstate
    region: us-east-1
  stores:
    backblaze:
      endpoint: http://127.0.0.1:28110
    hetzner:
      endpoint: http://127.0.0.1:28111
      region: us-east-1
status:
  conditions:
    - lastTransitionTime: '2026-12-25T10:18:18Z'
      observedGeneration: 3
      reason: ReconcileSuccess
      status: 'True'
      type: Synced
    - lastTransitionTime: '2026-12-25T10:19:54Z'
      observedGeneration: 3
      reason: Available
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T10:18:18Z'
      observedGeneration: 3
      reason: WatchCircuitClosed
      status: 'True'
      type: Responsive
---
apiVersion: opentofu.m.upbound.io/v1beta1
kind: Workspace
metadata:
  annotations:
    crossplane.io/composition-resource-name: workspace
    crossplane.io/external-create-pending: '2026-12-25T10:18:53Z'
    crossplane.io/external-create-succeeded: '2026-12-25T10:19:15Z'
    crossplane.io/external-name: talos_wiki
  creationTimestamp: '2026-12-25T10:18:18Z'
  finalizers:
    - finalizer.managedresource.crossplane.io
  generation: 1
  labels:
    crossplane.io/composite: workspace
  name: workspace
  namespace: wiki
  ownerReferences:
    - apiVersion: platform.kueber.eu/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: TofuWorkspace
      name: workspace
      uid: 3a20dfcb-f77a-433b-9913-4701f51eae95
  resourceVersion: '529'
  uid: 1dbe6ab4-17c6-4ddb-8439-b58802fb06a9
spec:
  forProvider:
    entrypoint: ''
    env:
      - name: TF_VAR_passphrase
        secretKeyRef:
          key: passphrase
          name: tofu-encryption
      - name: AWS_ACCESS_KEY_ID
        secretKeyRef:
          key: s3-access-key-id
          name: tofu-workspace-credentials
      - name: AWS_SECRET_ACCESS_KEY
        secretKeyRef:
          key: s3-secret-access-key
          name: tofu-workspace-credentials
      - name: MINIO_USER
        secretKeyRef:
          key: s3-access-key-id
          name: tofu-workspace-credentials
      - name: MINIO_PASSWORD
        secretKeyRef:
          key: s3-secret-access-key
          name: tofu-workspace-credentials
      - name: B2_APPLICATION_KEY_ID
        secretKeyRef:
          key: b2-key-id
          name: tofu-workspace-credentials
      - name: B2_APPLICATION_KEY
        secretKeyRef:
          key: b2-application-key
          name: tofu-workspace-credentials
      - name: NB_PAT
        secretKeyRef:
          key: token
          name: netbird-credentials
    module: |
      terraform {
        required_providers {
          minio   = { source = "aminueza/minio", version = "3.40.1" }
          b2      = { source = "Backblaze/b2", version = "0.13.0" }
          netbird = { source = "registry.terraform.io/netbirdio/netbird", version = "0.0.10" }
        }
      }

      locals {
        hetzner_buckets = {
        }
        backblaze_buckets = {
        }
        hostnames = {
          "wiki.api.int.kueber.eu" = {}
          "wiki.int.kueber.eu" = {}
        }
      }

      resource "minio_s3_bucket" "backup" {
        for_each = local.hetzner_buckets
        bucket   = each.key

        lifecycle {
          prevent_destroy = true
        }
      }

      resource "b2_bucket" "backup" {
        for_each    = local.backblaze_buckets
        bucket_name = each.key
        bucket_type = "allPrivate"

        # Over S3, what restic prunes is only hidden, and still billed.
        lifecycle_rules {
          file_name_prefix             = ""
          days_from_hiding_to_deleting = 30
        }

        lifecycle {
          prevent_destroy = true
        }
      }

      resource "b2_application_key" "backup" {
        for_each     = local.backblaze_buckets
        key_name     = each.key
        bucket_ids   = [b2_bucket.backup[each.key].bucket_id]
        capabilities = ["listBuckets", "readBuckets", "listFiles", "readFiles", "writeFiles", "deleteFiles"]
      }

      resource "netbird_dns_record" "internal" {
        for_each = local.hostnames
        zone_id  = "example-zone-id"
        name     = each.key
        type     = "A"
        content  = "192.168.105.151"
      }

      # Without any output, a Workspace that owns nothing never becomes ready.
      output "namespace" {
        value = "wiki"
      }
    source: Inline
  managementPolicies:
    - '*'
  providerConfigRef:
    kind: ProviderConfig
    name: tofu-wiki
  writeConnectionSecretToRef:
    name: workspace-outputs
status:
  atProvider:
    checksum: 47b772149a7a7f3b51ddbdd8ea239e89
    outputs:
      namespace: wiki
  conditions:
    - lastTransitionTime: '2026-12-25T10:19:34Z'
      reason: Available
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T10:19:16Z'
      observedGeneration: 1
      reason: ReconcileSuccess
      status: 'True'
      type: Synced
---
apiVersion: opentofu.m.upbound.io/v1beta1
kind: ProviderConfig
metadata:
  annotations:
    crossplane.io/composition-resource-name: provider-config
  creationTimestamp: '2026-12-25T10:18:18Z'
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
      uid: 3a20dfcb-f77a-433b-9913-4701f51eae95
  resourceVersion: '447'
  uid: ee9da02e-5290-4ac7-9c0b-670d38e2ca29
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
status:
  users: 1
---
apiVersion: opentofu.m.upbound.io/v1beta1
kind: ProviderConfigUsage
metadata:
  creationTimestamp: '2026-12-25T10:18:18Z'
  generation: 1
  labels:
    crossplane.io/provider-config: tofu-wiki
    crossplane.io/provider-config-kind: ProviderConfig
  name: 1dbe6ab4-17c6-4ddb-8439-b58802fb06a9
  namespace: wiki
  ownerReferences:
    - apiVersion: opentofu.m.upbound.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Workspace
      name: workspace
      uid: 1dbe6ab4-17c6-4ddb-8439-b58802fb06a9
  resourceVersion: '439'
  uid: 8fc2e619-ab80-4686-a1d4-3de703ca7678
providerConfigRef:
  kind: ProviderConfig
  name: tofu-wiki
resourceRef:
  apiVersion: opentofu.m.upbound.io/v1beta1
  kind: Workspace
  name: workspace
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: uses-netbird-credentials
    crossplane.io/usage-details: Workspace/workspace uses Secret/netbird-credentials
  creationTimestamp: '2026-12-25T10:18:18Z'
  finalizers:
    - usage.apiextensions.crossplane.io
  generation: 1
  labels:
    crossplane.io/composite: workspace
  name: workspace-uses-netbird-credentials
  namespace: wiki
  ownerReferences:
    - apiVersion: platform.kueber.eu/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: TofuWorkspace
      name: workspace
      uid: 3a20dfcb-f77a-433b-9913-4701f51eae95
    - apiVersion: opentofu.m.upbound.io/v1beta1
      kind: Workspace
      name: workspace
      uid: 1dbe6ab4-17c6-4ddb-8439-b58802fb06a9
  resourceVersion: '452'
  uid: 9def203a-b4dd-4706-bd89-2ce6fef289b4
spec:
  by:
    apiVersion: opentofu.m.upbound.io/v1beta1
    kind: Workspace
    resourceRef:
      name: workspace
  of:
    apiVersion: v1
    kind: Secret
    resourceRef:
      name: netbird-credentials
  replayDeletion: false
status:
  conditions:
    - lastTransitionTime: '2026-12-25T10:18:18Z'
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: Ready
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: uses-provider-config
    crossplane.io/usage-details: Workspace/workspace uses ProviderConfig/tofu-wiki
  creationTimestamp: '2026-12-25T10:18:18Z'
  finalizers:
    - usage.apiextensions.crossplane.io
  generation: 1
  labels:
    crossplane.io/composite: workspace
  name: workspace-uses-provider-config
  namespace: wiki
  ownerReferences:
    - apiVersion: platform.kueber.eu/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: TofuWorkspace
      name: workspace
      uid: 3a20dfcb-f77a-433b-9913-4701f51eae95
    - apiVersion: opentofu.m.upbound.io/v1beta1
      kind: Workspace
      name: workspace
      uid: 1dbe6ab4-17c6-4ddb-8439-b58802fb06a9
  resourceVersion: '486'
  uid: ba7a14d2-2a8b-4240-b3df-64865372dce2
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
    - lastTransitionTime: '2026-12-25T10:18:20Z'
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: Ready
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: uses-tofu-encryption
    crossplane.io/usage-details: Workspace/workspace uses Secret/tofu-encryption
  creationTimestamp: '2026-12-25T10:18:18Z'
  finalizers:
    - usage.apiextensions.crossplane.io
  generation: 1
  labels:
    crossplane.io/composite: workspace
  name: workspace-uses-tofu-encryption
  namespace: wiki
  ownerReferences:
    - apiVersion: platform.kueber.eu/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: TofuWorkspace
      name: workspace
      uid: 3a20dfcb-f77a-433b-9913-4701f51eae95
    - apiVersion: opentofu.m.upbound.io/v1beta1
      kind: Workspace
      name: workspace
      uid: 1dbe6ab4-17c6-4ddb-8439-b58802fb06a9
  resourceVersion: '453'
  uid: 2566beba-519f-4d37-aaa5-aa352cd13cf3
spec:
  by:
    apiVersion: opentofu.m.upbound.io/v1beta1
    kind: Workspace
    resourceRef:
      name: workspace
  of:
    apiVersion: v1
    kind: Secret
    resourceRef:
      name: tofu-encryption
  replayDeletion: false
status:
  conditions:
    - lastTransitionTime: '2026-12-25T10:18:18Z'
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: Ready
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: uses-tofu-workspace-credentials
    crossplane.io/usage-details: Workspace/workspace uses Secret/tofu-workspace-credentials
  creationTimestamp: '2026-12-25T10:18:18Z'
  finalizers:
    - usage.apiextensions.crossplane.io
  generation: 1
  labels:
    crossplane.io/composite: workspace
  name: workspace-uses-tofu-workspace-credentials
  namespace: wiki
  ownerReferences:
    - apiVersion: platform.kueber.eu/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: TofuWorkspace
      name: workspace
      uid: 3a20dfcb-f77a-433b-9913-4701f51eae95
    - apiVersion: opentofu.m.upbound.io/v1beta1
      kind: Workspace
      name: workspace
      uid: 1dbe6ab4-17c6-4ddb-8439-b58802fb06a9
  resourceVersion: '455'
  uid: 686d6262-9fba-4db1-bf5d-5163f6372359
spec:
  by:
    apiVersion: opentofu.m.upbound.io/v1beta1
    kind: Workspace
    resourceRef:
      name: workspace
  of:
    apiVersion: v1
    kind: Secret
    resourceRef:
      name: tofu-workspace-credentials
  replayDeletion: false
status:
  conditions:
    - lastTransitionTime: '2026-12-25T10:18:18Z'
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: Ready
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  creationTimestamp: '2026-12-25T10:18:17Z'
  generation: 1
  name: wiki
  namespace: wiki
  resourceVersion: '378'
  uid: c43dfd3c-ed83-4688-8578-30969dd3041f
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
