# managementPolicies was set to [Observe], and the Workspace has gone.
#
# Recorded at: 2026-12-25T10:22:13Z
# Buckets: restic-hz-shop-0a1b2c3d (holds data), restic-b2-shop-0a1b2c3d (empty)
# Backblaze keys: restic-b2-shop-0a1b2c3d
# DNS records: shop.int.kueber.eu
# State: env:/talos_shop/state.tfstate
# Secrets: netbird-credentials, tofu-encryption, tofu-workspace-credentials
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2026-12-25T10:18:14Z'
  deletionTimestamp: '2026-12-25T10:19:56Z'
  labels:
    kubernetes.io/metadata.name: shop
    secrets.netbird: 'true'
    secrets.tofu-workspace: 'true'
  name: shop
  resourceVersion: '573'
  uid: 3b8b69f8-df13-4581-afa9-9d4403f2f4c6
spec:
  finalizers:
    - kubernetes
status:
  conditions:
    - lastTransitionTime: '2026-12-25T10:20:03Z'
      message: All resources successfully discovered
      reason: ResourcesDiscovered
      status: 'False'
      type: NamespaceDeletionDiscoveryFailure
    - lastTransitionTime: '2026-12-25T10:20:03Z'
      message: All legacy kube types successfully parsed
      reason: ParsedGroupVersions
      status: 'False'
      type: NamespaceDeletionGroupVersionParsingFailure
    - lastTransitionTime: '2026-12-25T10:20:03Z'
      message: 'Failed to delete all resource types, 2 remaining: admission webhook "nousages.protection.crossplane.io" denied the request: This resource is in-use by 1 usage(s), including the *v1beta1.Usage "workspace-uses-netbird-credentials" (in namespace "shop") by resource Workspace/workspace., admission webhook "nousages.protection.crossplane.io" denied the request: This resource is in-use by 1 usage(s), including the *v1beta1.Usage "workspace-uses-provider-config" (in namespace "shop") by resource Workspace/workspace.'
      reason: ContentDeletionFailed
      status: 'True'
      type: NamespaceDeletionContentFailure
    - lastTransitionTime: '2026-12-25T10:20:03Z'
      message: 'Some resources are remaining: usages.protection.crossplane.io has 4 resource instances, workspaces.opentofu.m.upbound.io has 1 resource instances'
      reason: SomeResourcesRemain
      status: 'True'
      type: NamespaceContentRemaining
    - lastTransitionTime: '2026-12-25T10:20:03Z'
      message: 'Some content in the namespace has finalizers remaining: finalizer.managedresource.crossplane.io in 1 resource instances, usage.apiextensions.crossplane.io in 4 resource instances'
      reason: SomeFinalizersRemain
      status: 'True'
      type: NamespaceFinalizersRemaining
  phase: Terminating
---
apiVersion: opentofu.m.upbound.io/v1beta1
kind: ProviderConfig
metadata:
  annotations:
    crossplane.io/composition-resource-name: provider-config
    usage.crossplane.io/deletion-attempt-with-policy: Background
  creationTimestamp: '2026-12-25T10:18:18Z'
  finalizers:
    - in-use.crossplane.io
  generation: 1
  labels:
    crossplane.io/composite: workspace
    crossplane.io/in-use: 'true'
  name: tofu-shop
  namespace: shop
  ownerReferences:
    - apiVersion: platform.kueber.eu/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: TofuWorkspace
      name: workspace
      uid: f9386e19-95c3-427d-90d1-568f87f9dc55
  resourceVersion: '567'
  uid: f4ec39a5-5812-48ba-9c43-96bfccac1f58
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
    crossplane.io/composition-resource-name: uses-netbird-credentials
    crossplane.io/usage-details: Workspace/workspace uses Secret/netbird-credentials
  creationTimestamp: '2026-12-25T10:18:18Z'
  deletionGracePeriodSeconds: 0
  deletionTimestamp: '2026-12-25T10:20:03Z'
  finalizers:
    - usage.apiextensions.crossplane.io
  generation: 2
  labels:
    crossplane.io/composite: workspace
  name: workspace-uses-netbird-credentials
  namespace: shop
  ownerReferences:
    - apiVersion: opentofu.m.upbound.io/v1beta1
      kind: Workspace
      name: workspace
      uid: 560ec9b6-b5ea-4fa1-b5aa-8bd3a208d847
  resourceVersion: '565'
  uid: 7a5d525c-3889-46d5-a2ca-6411bcef9e68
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
    crossplane.io/usage-details: Workspace/workspace uses ProviderConfig/tofu-shop
  creationTimestamp: '2026-12-25T10:18:18Z'
  deletionGracePeriodSeconds: 0
  deletionTimestamp: '2026-12-25T10:20:03Z'
  finalizers:
    - usage.apiextensions.crossplane.io
  generation: 2
  labels:
    crossplane.io/composite: workspace
  name: workspace-uses-provider-config
  namespace: shop
  ownerReferences:
    - apiVersion: opentofu.m.upbound.io/v1beta1
      kind: Workspace
      name: workspace
      uid: 560ec9b6-b5ea-4fa1-b5aa-8bd3a208d847
  resourceVersion: '566'
  uid: 2234cf51-15e3-4283-8ccd-64687683f16b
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
      name: tofu-shop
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
  deletionGracePeriodSeconds: 0
  deletionTimestamp: '2026-12-25T10:20:03Z'
  finalizers:
    - usage.apiextensions.crossplane.io
  generation: 2
  labels:
    crossplane.io/composite: workspace
  name: workspace-uses-tofu-encryption
  namespace: shop
  ownerReferences:
    - apiVersion: opentofu.m.upbound.io/v1beta1
      kind: Workspace
      name: workspace
      uid: 560ec9b6-b5ea-4fa1-b5aa-8bd3a208d847
  resourceVersion: '568'
  uid: bd202ffa-43ab-48e5-818c-b5ce79262310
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
  deletionGracePeriodSeconds: 0
  deletionTimestamp: '2026-12-25T10:20:03Z'
  finalizers:
    - usage.apiextensions.crossplane.io
  generation: 2
  labels:
    crossplane.io/composite: workspace
  name: workspace-uses-tofu-workspace-credentials
  namespace: shop
  ownerReferences:
    - apiVersion: opentofu.m.upbound.io/v1beta1
      kind: Workspace
      name: workspace
      uid: 560ec9b6-b5ea-4fa1-b5aa-8bd3a208d847
  resourceVersion: '569'
  uid: 29e44c83-220e-439b-b06e-d9c2369e0259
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
