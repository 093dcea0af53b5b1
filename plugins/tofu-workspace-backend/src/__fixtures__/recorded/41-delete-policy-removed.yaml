# Delete was taken out of managementPolicies by hand. Crossplane has polled
# twice since.
#
# Recorded at: 2026-12-25T10:45:52Z
# Buckets: restic-hz-photos-0a1b2c3d (holds data), restic-b2-photos-0a1b2c3d (empty)
# Backblaze keys: restic-b2-photos-0a1b2c3d
# DNS records: photos.int.kueber.eu
# State: env:/talos_photos/state.tfstate
# Secrets: netbird-credentials, tofu-encryption, tofu-workspace-credentials, workspace-outputs
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2026-12-25T10:31:13Z'
  labels:
    kubernetes.io/metadata.name: photos
    secrets.netbird: 'true'
    secrets.tofu-workspace: 'true'
  name: photos
  resourceVersion: '820'
  uid: e35f739c-ad6a-48a3-98fe-39596dd54159
spec:
  finalizers:
    - kubernetes
status:
  phase: Active
---
apiVersion: platform.kueber.eu/v1alpha1
kind: TofuWorkspace
metadata:
  creationTimestamp: '2026-12-25T10:31:25Z'
  finalizers:
    - composite.apiextensions.crossplane.io
  generation: 3
  labels:
    crossplane.io/composite: workspace
  name: workspace
  namespace: photos
  resourceVersion: '983'
  uid: 0bdf61d6-5989-43ea-adbc-d2dd3bd8df95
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
    - lastTransitionTime: '2026-12-25T10:31:28Z'
      observedGeneration: 3
      reason: ReconcileSuccess
      status: 'True'
      type: Synced
    - lastTransitionTime: '2026-12-25T10:38:08Z'
      observedGeneration: 3
      reason: Available
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T10:31:29Z'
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
    crossplane.io/external-create-pending: '2026-12-25T10:33:00Z'
    crossplane.io/external-create-succeeded: '2026-12-25T10:34:40Z'
    crossplane.io/external-name: talos_photos
  creationTimestamp: '2026-12-25T10:31:27Z'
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
      uid: 0bdf61d6-5989-43ea-adbc-d2dd3bd8df95
  resourceVersion: '1044'
  uid: f801ed06-77b8-4b5b-bf9b-dfbc8867331d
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
          "restic-b2-photos-0a1b2c3d" = {}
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

      output "b2_application_key" {
        value     = b2_application_key.backup["restic-b2-photos-0a1b2c3d"].application_key
        sensitive = true
      }

      output "b2_key_id" {
        value     = b2_application_key.backup["restic-b2-photos-0a1b2c3d"].application_key_id
        sensitive = true
      }
    source: Inline
  managementPolicies:
    - Observe
    - Create
    - Update
    - LateInitialize
  providerConfigRef:
    kind: ProviderConfig
    name: tofu-photos
  writeConnectionSecretToRef:
    name: workspace-outputs
status:
  atProvider:
    checksum: deac7cef5933d65dbcbc80f26ee61b04
    outputs:
      namespace: photos
  conditions:
    - lastTransitionTime: '2026-12-25T10:37:44Z'
      reason: Available
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T10:45:34Z'
      observedGeneration: 2
      reason: ReconcileSuccess
      status: 'True'
      type: Synced
---
apiVersion: opentofu.m.upbound.io/v1beta1
kind: ProviderConfig
metadata:
  annotations:
    crossplane.io/composition-resource-name: provider-config
  creationTimestamp: '2026-12-25T10:31:27Z'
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
      uid: 0bdf61d6-5989-43ea-adbc-d2dd3bd8df95
  resourceVersion: '868'
  uid: 1f4c8aab-bcb1-42c0-8037-d3730882da66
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
  creationTimestamp: '2026-12-25T10:31:28Z'
  generation: 1
  labels:
    crossplane.io/provider-config: tofu-photos
    crossplane.io/provider-config-kind: ProviderConfig
  name: f801ed06-77b8-4b5b-bf9b-dfbc8867331d
  namespace: photos
  ownerReferences:
    - apiVersion: opentofu.m.upbound.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Workspace
      name: workspace
      uid: f801ed06-77b8-4b5b-bf9b-dfbc8867331d
  resourceVersion: '848'
  uid: fdba277f-7939-4d38-9a13-fff76c975305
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
  creationTimestamp: '2026-12-25T10:31:28Z'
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
      uid: 0bdf61d6-5989-43ea-adbc-d2dd3bd8df95
    - apiVersion: opentofu.m.upbound.io/v1beta1
      kind: Workspace
      name: workspace
      uid: f801ed06-77b8-4b5b-bf9b-dfbc8867331d
  resourceVersion: '869'
  uid: 797945d1-c488-43ae-b3d8-a171db5fde7a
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
    - lastTransitionTime: '2026-12-25T10:31:29Z'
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
  creationTimestamp: '2026-12-25T10:31:26Z'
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
      uid: 0bdf61d6-5989-43ea-adbc-d2dd3bd8df95
    - apiVersion: opentofu.m.upbound.io/v1beta1
      kind: Workspace
      name: workspace
      uid: f801ed06-77b8-4b5b-bf9b-dfbc8867331d
  resourceVersion: '874'
  uid: e5c27345-2379-4819-9cc7-067e5b1db041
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
    - lastTransitionTime: '2026-12-25T10:31:31Z'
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
  creationTimestamp: '2026-12-25T10:31:26Z'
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
      uid: 0bdf61d6-5989-43ea-adbc-d2dd3bd8df95
    - apiVersion: opentofu.m.upbound.io/v1beta1
      kind: Workspace
      name: workspace
      uid: f801ed06-77b8-4b5b-bf9b-dfbc8867331d
  resourceVersion: '854'
  uid: e72985bd-31de-40da-b296-75ec4ae384b1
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
    - lastTransitionTime: '2026-12-25T10:31:28Z'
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
  creationTimestamp: '2026-12-25T10:31:27Z'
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
      uid: 0bdf61d6-5989-43ea-adbc-d2dd3bd8df95
    - apiVersion: opentofu.m.upbound.io/v1beta1
      kind: Workspace
      name: workspace
      uid: f801ed06-77b8-4b5b-bf9b-dfbc8867331d
  resourceVersion: '866'
  uid: 9762acae-532f-446b-8d3f-ddb76332a252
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
    - lastTransitionTime: '2026-12-25T10:31:29Z'
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: Ready
---
apiVersion: k8up.io/v1
kind: Schedule
metadata:
  creationTimestamp: '2026-12-25T10:31:25Z'
  generation: 1
  labels:
    crossplane-workspace: 'true'
  name: schedule-backblaze
  namespace: photos
  resourceVersion: '822'
  uid: 7ad8a893-427b-4b08-b544-f3165020054a
spec:
  backend:
    repoPasswordSecretRef:
      key: password
      name: restic-password
    s3:
      accessKeyIDSecretRef:
        key: b2_key_id
        name: workspace-outputs
      bucket: restic-b2-photos-0a1b2c3d
      endpoint: http://127.0.0.1:28110
      secretAccessKeySecretRef:
        key: b2_application_key
        name: workspace-outputs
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
apiVersion: k8up.io/v1
kind: Schedule
metadata:
  creationTimestamp: '2026-12-25T10:31:25Z'
  generation: 1
  labels:
    crossplane-workspace: 'true'
  name: schedule-hetzner
  namespace: photos
  resourceVersion: '823'
  uid: 5fb8b488-fff9-42d7-9cb6-4dc4c5006b7d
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
  creationTimestamp: '2026-12-25T10:31:25Z'
  generation: 1
  name: photos
  namespace: photos
  resourceVersion: '821'
  uid: 7ba6f2bf-0ced-4949-9ff1-db4ef52a866b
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
