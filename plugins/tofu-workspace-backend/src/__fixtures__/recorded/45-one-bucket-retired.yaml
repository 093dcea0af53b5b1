# A person deleted that bucket. Plans pass again, and the guard was never off.
#
# Recorded at: 2026-12-25T10:11:40Z
# Buckets: restic-hz-photos-0a1b2c3d (holds data)
# Backblaze keys: none
# DNS records: photos.int.kueber.eu
# State: env:/talos_photos/state.tfstate
# Secrets: netbird-credentials, tofu-encryption, tofu-workspace-credentials, workspace-outputs
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2026-12-25T10:01:11Z'
  labels:
    kubernetes.io/metadata.name: photos
    secrets.netbird: 'true'
    secrets.tofu-workspace: 'true'
  name: photos
  resourceVersion: '957'
  uid: 0775171b-0c3a-47b2-8cc8-3bdd502be55f
spec:
  finalizers:
    - kubernetes
status:
  phase: Active
---
apiVersion: platform.kueber.eu/v1alpha1
kind: TofuWorkspace
metadata:
  creationTimestamp: '2026-12-25T10:03:49Z'
  finalizers:
    - composite.apiextensions.crossplane.io
  generation: 3
  labels:
    crossplane.io/composite: workspace
  name: workspace
  namespace: photos
  resourceVersion: '1632'
  uid: 16cc2029-1e25-4d01-8628-1c327892e25a
spec:
  crossplane:
    compositionRef:
      name: tofu-workspace
    compositionRevisionRef:
      name: tofu-workspace-641cb2f
    compositionUpdatePolicy: Automatic
    resourceRefs:
      - apiVersion: opentofu.m.upbound.io/v1beta1
        kind: ProviderConfig
        name: tofu-photos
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
    - lastTransitionTime: '2026-12-25T10:03:49Z'
      observedGeneration: 3
      reason: ReconcileSuccess
      status: 'True'
      type: Synced
    - lastTransitionTime: '2026-12-25T10:07:15Z'
      observedGeneration: 3
      reason: Available
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T10:03:49Z'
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
    crossplane.io/external-name: talos_photos
    example.com/reconcile: '1798193319'
  creationTimestamp: '2026-12-25T10:03:49Z'
  finalizers:
    - finalizer.managedresource.crossplane.io
  generation: 2
  labels:
    crossplane.io/composite: workspace
  name: workspace
  namespace: photos
  ownerReferences:
    - apiVersion: platform.kueber.eu/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: TofuWorkspace
      name: workspace
      uid: 16cc2029-1e25-4d01-8628-1c327892e25a
  resourceVersion: '1758'
  uid: f424a73e-b9b6-4c1b-9ba1-30b943c54c2f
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
          "restic-hz-photos-0a1b2c3d" = {}
        }
        backblaze_buckets = {
        }
        hostnames = {
          "photos.int.kueber.eu" = {}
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
        value = "photos"
      }
    source: Inline
  managementPolicies:
    - '*'
  providerConfigRef:
    kind: ProviderConfig
    name: tofu-photos
  writeConnectionSecretToRef:
    name: workspace-outputs
status:
  atProvider:
    outputs:
      namespace: photos
  conditions:
    - lastTransitionTime: '2026-12-25T10:11:37Z'
      observedGeneration: 2
      reason: ReconcileSuccess
      status: 'True'
      type: Synced
    - lastTransitionTime: '2026-12-25T10:06:50Z'
      reason: Available
      status: 'True'
      type: Ready
---
apiVersion: opentofu.m.upbound.io/v1beta1
kind: ProviderConfig
metadata:
  annotations:
    crossplane.io/composition-resource-name: provider-config
  creationTimestamp: '2026-12-25T10:03:49Z'
  finalizers:
    - in-use.crossplane.io
  generation: 1
  labels:
    crossplane.io/composite: workspace
    crossplane.io/in-use: 'true'
  name: tofu-photos
  namespace: photos
  ownerReferences:
    - apiVersion: platform.kueber.eu/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: TofuWorkspace
      name: workspace
      uid: 16cc2029-1e25-4d01-8628-1c327892e25a
  resourceVersion: '1444'
  uid: da554b6c-4777-4d47-812b-6af1466d8535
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
  creationTimestamp: '2026-12-25T10:04:09Z'
  generation: 1
  labels:
    crossplane.io/provider-config: tofu-photos
    crossplane.io/provider-config-kind: ProviderConfig
  name: f424a73e-b9b6-4c1b-9ba1-30b943c54c2f
  namespace: photos
  ownerReferences:
    - apiVersion: opentofu.m.upbound.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Workspace
      name: workspace
      uid: f424a73e-b9b6-4c1b-9ba1-30b943c54c2f
  resourceVersion: '1443'
  uid: 4f0b1d8d-c7bc-4434-9b44-09d289f4ea89
providerConfigRef:
  kind: ProviderConfig
  name: tofu-photos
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
  creationTimestamp: '2026-12-25T10:03:49Z'
  finalizers:
    - usage.apiextensions.crossplane.io
  generation: 1
  labels:
    crossplane.io/composite: workspace
  name: workspace-uses-netbird-credentials
  namespace: photos
  ownerReferences:
    - apiVersion: platform.kueber.eu/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: TofuWorkspace
      name: workspace
      uid: 16cc2029-1e25-4d01-8628-1c327892e25a
    - apiVersion: opentofu.m.upbound.io/v1beta1
      kind: Workspace
      name: workspace
      uid: f424a73e-b9b6-4c1b-9ba1-30b943c54c2f
  resourceVersion: '1261'
  uid: 914ded33-7954-48ee-8355-407ff88e3bfa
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
  replayDeletion: true
status:
  conditions:
    - lastTransitionTime: '2026-12-25T10:03:49Z'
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
    crossplane.io/usage-details: Workspace/workspace uses ProviderConfig/tofu-photos
  creationTimestamp: '2026-12-25T10:03:49Z'
  finalizers:
    - usage.apiextensions.crossplane.io
  generation: 1
  labels:
    crossplane.io/composite: workspace
  name: workspace-uses-provider-config
  namespace: photos
  ownerReferences:
    - apiVersion: platform.kueber.eu/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: TofuWorkspace
      name: workspace
      uid: 16cc2029-1e25-4d01-8628-1c327892e25a
    - apiVersion: opentofu.m.upbound.io/v1beta1
      kind: Workspace
      name: workspace
      uid: f424a73e-b9b6-4c1b-9ba1-30b943c54c2f
  resourceVersion: '1266'
  uid: a91450fe-c167-491e-9a38-4e5dc4aba8d5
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
      name: tofu-photos
  replayDeletion: true
status:
  conditions:
    - lastTransitionTime: '2026-12-25T10:03:49Z'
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
  creationTimestamp: '2026-12-25T10:03:49Z'
  finalizers:
    - usage.apiextensions.crossplane.io
  generation: 1
  labels:
    crossplane.io/composite: workspace
  name: workspace-uses-tofu-encryption
  namespace: photos
  ownerReferences:
    - apiVersion: platform.kueber.eu/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: TofuWorkspace
      name: workspace
      uid: 16cc2029-1e25-4d01-8628-1c327892e25a
    - apiVersion: opentofu.m.upbound.io/v1beta1
      kind: Workspace
      name: workspace
      uid: f424a73e-b9b6-4c1b-9ba1-30b943c54c2f
  resourceVersion: '1271'
  uid: 41ab94af-8e44-4a16-8e57-9307450c694f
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
  replayDeletion: true
status:
  conditions:
    - lastTransitionTime: '2026-12-25T10:03:49Z'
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
  creationTimestamp: '2026-12-25T10:03:49Z'
  finalizers:
    - usage.apiextensions.crossplane.io
  generation: 1
  labels:
    crossplane.io/composite: workspace
  name: workspace-uses-tofu-workspace-credentials
  namespace: photos
  ownerReferences:
    - apiVersion: platform.kueber.eu/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: TofuWorkspace
      name: workspace
      uid: 16cc2029-1e25-4d01-8628-1c327892e25a
    - apiVersion: opentofu.m.upbound.io/v1beta1
      kind: Workspace
      name: workspace
      uid: f424a73e-b9b6-4c1b-9ba1-30b943c54c2f
  resourceVersion: '1276'
  uid: d1aa088a-b336-4e49-ac2e-b54700ab53d7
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
  replayDeletion: true
status:
  conditions:
    - lastTransitionTime: '2026-12-25T10:03:49Z'
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: Ready
---
apiVersion: k8up.io/v1
kind: Schedule
metadata:
  creationTimestamp: '2026-12-25T10:01:14Z'
  generation: 1
  labels:
    crossplane-workspace: 'true'
  name: schedule-hetzner
  namespace: photos
  resourceVersion: '960'
  uid: 61d33e63-fa2d-4f52-b748-2420c40c926b
spec:
  backend:
    repoPasswordSecretRef:
      key: password
      name: restic-password
    s3:
      accessKeyIDSecretRef:
        key: s3-access-key-id
        name: tofu-workspace-credentials
      bucket: restic-hz-photos-0a1b2c3d
      endpoint: http://127.0.0.1:28111
      secretAccessKeySecretRef:
        key: s3-secret-access-key
        name: tofu-workspace-credentials
  backup:
    schedule: '@daily-random'
  check:
    schedule: '@weekly-random'
  prune:
    retention:
      keepDaily: 14
      keepMonthly: 12
      keepWeekly: 8
    schedule: '@weekly-random'
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  creationTimestamp: '2026-12-25T10:01:14Z'
  generation: 1
  name: photos
  namespace: photos
  resourceVersion: '958'
  uid: fb393f80-4a69-4fb4-82d5-47bb8282b72f
spec:
  hostnames:
    - photos.int.kueber.eu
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
