# The object storage key was replaced with a wrong one.
#
# Recorded at: 2026-12-25T09:58:43Z
# Buckets: restic-hz-wiki-0a1b2c3d (holds data), restic-b2-wiki-0a1b2c3d (holds data)
# Backblaze keys: restic-b2-wiki-0a1b2c3d
# DNS records: wiki.int.kueber.eu, wiki.api.int.kueber.eu
# State: env:/talos_wiki/state.tfstate
# Secrets: netbird-credentials, tofu-encryption, tofu-workspace-credentials, workspace-outputs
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
apiVersion: platform.kueber.eu/v1alpha1
kind: TofuWorkspace
metadata:
  creationTimestamp: '2026-12-25T09:54:34Z'
  finalizers:
    - composite.apiextensions.crossplane.io
  generation: 3
  labels:
    crossplane.io/composite: workspace
  name: workspace
  namespace: wiki
  resourceVersion: '469'
  uid: 932055a3-5221-472e-b405-b6f3f57f0243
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
    - lastTransitionTime: '2026-12-25T09:54:34Z'
      observedGeneration: 3
      reason: ReconcileSuccess
      status: 'True'
      type: Synced
    - lastTransitionTime: '2026-12-25T09:55:30Z'
      observedGeneration: 3
      reason: Available
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T09:54:34Z'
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
    crossplane.io/external-create-pending: '2026-12-25T09:54:44Z'
    crossplane.io/external-create-succeeded: '2026-12-25T09:54:51Z'
    crossplane.io/external-name: talos_wiki
    example.com/reconcile: '1798192699'
  creationTimestamp: '2026-12-25T09:54:34Z'
  finalizers:
    - finalizer.managedresource.crossplane.io
  generation: 4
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
      uid: 932055a3-5221-472e-b405-b6f3f57f0243
  resourceVersion: '731'
  uid: dcf79e5b-abee-4af8-80fc-90c54ec5a8b1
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
          "restic-hz-wiki-0a1b2c3d" = {}
        }
        backblaze_buckets = {
          "restic-b2-wiki-0a1b2c3d" = {}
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

      output "b2_application_key" {
        value     = b2_application_key.backup["restic-b2-wiki-0a1b2c3d"].application_key
        sensitive = true
      }

      output "b2_key_id" {
        value     = b2_application_key.backup["restic-b2-wiki-0a1b2c3d"].application_key_id
        sensitive = true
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
    checksum: 4f196b669a154ff67362f4d7b1dff9da
    outputs:
      namespace: wiki
  conditions:
    - lastTransitionTime: '2026-12-25T09:55:00Z'
      reason: Available
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T09:58:38Z'
      message: 'connect failed: cannot select tofu workspace: OpenTofu encountered an error. Summary: . To see the full error run: echo "H4sIAAAAAAACA0WPy07DMBAA73zFfkBU2Tht7FxbVSDxkABx92OTmLbeYG9A/XtcUMVlD7sz0uzexiMGYIIRGTylIY5LrptkT3UWtoylB5oxW46UAHOmDK+qh4dY+Nl9oOfyftvAxDwXyFhmSgWvXPWXsqWAPbRCNfCCnwsWvt/1IPW+7TZbIdVGStF2DdzR3yWsjUTj/SCF00atjbfaK7FGo6w2aNrODZ1TXpuNs8F5J/QgOtli28lBG9GAneO1II6pNmTcEZYn4kfLfurhbcLa+tsC5YrAN4K3R78c69cBQjUgEcPp4gBX5R890wJzpq8YMKxgO6E/XHYZDngGm8IvGtMIJ+SJwurmB6XSdQFqAQAA" | base64 -d | gunzip'
      observedGeneration: 4
      reason: ReconcileError
      status: 'False'
      type: Synced
---
apiVersion: opentofu.m.upbound.io/v1beta1
kind: ProviderConfig
metadata:
  annotations:
    crossplane.io/composition-resource-name: provider-config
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
  resourceVersion: '422'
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
status:
  users: 1
---
apiVersion: opentofu.m.upbound.io/v1beta1
kind: ProviderConfigUsage
metadata:
  creationTimestamp: '2026-12-25T09:54:34Z'
  generation: 1
  labels:
    crossplane.io/provider-config: tofu-wiki
    crossplane.io/provider-config-kind: ProviderConfig
  name: dcf79e5b-abee-4af8-80fc-90c54ec5a8b1
  namespace: wiki
  ownerReferences:
    - apiVersion: opentofu.m.upbound.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Workspace
      name: workspace
      uid: dcf79e5b-abee-4af8-80fc-90c54ec5a8b1
  resourceVersion: '411'
  uid: 72df6ff2-9515-4984-b637-b6c98ce31c72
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
  creationTimestamp: '2026-12-25T09:54:34Z'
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
      uid: 932055a3-5221-472e-b405-b6f3f57f0243
    - apiVersion: opentofu.m.upbound.io/v1beta1
      kind: Workspace
      name: workspace
      uid: dcf79e5b-abee-4af8-80fc-90c54ec5a8b1
  resourceVersion: '431'
  uid: e6b080dc-e018-456b-be7e-41577ca9f358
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
    - lastTransitionTime: '2026-12-25T09:54:34Z'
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
  creationTimestamp: '2026-12-25T09:54:34Z'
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
      uid: 932055a3-5221-472e-b405-b6f3f57f0243
    - apiVersion: opentofu.m.upbound.io/v1beta1
      kind: Workspace
      name: workspace
      uid: dcf79e5b-abee-4af8-80fc-90c54ec5a8b1
  resourceVersion: '433'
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
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: uses-tofu-encryption
    crossplane.io/usage-details: Workspace/workspace uses Secret/tofu-encryption
  creationTimestamp: '2026-12-25T09:54:34Z'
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
      uid: 932055a3-5221-472e-b405-b6f3f57f0243
    - apiVersion: opentofu.m.upbound.io/v1beta1
      kind: Workspace
      name: workspace
      uid: dcf79e5b-abee-4af8-80fc-90c54ec5a8b1
  resourceVersion: '439'
  uid: cc03ca7b-ee61-4e72-96b9-50bc3efd94df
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
    - lastTransitionTime: '2026-12-25T09:54:34Z'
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
  creationTimestamp: '2026-12-25T09:54:34Z'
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
      uid: 932055a3-5221-472e-b405-b6f3f57f0243
    - apiVersion: opentofu.m.upbound.io/v1beta1
      kind: Workspace
      name: workspace
      uid: dcf79e5b-abee-4af8-80fc-90c54ec5a8b1
  resourceVersion: '444'
  uid: 0f9abd24-860a-4e68-8848-3ada3db93e1f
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
  generation: 1
  labels:
    crossplane-workspace: 'true'
  name: schedule-backblaze
  namespace: wiki
  resourceVersion: '473'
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
  creationTimestamp: '2026-12-25T09:55:39Z'
  generation: 1
  labels:
    crossplane-workspace: 'true'
  name: schedule-hetzner
  namespace: wiki
  resourceVersion: '608'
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
