# managementPolicies was set to [Observe], and the Workspace has gone.
#
# Recorded at: 2026-12-25T09:57:31Z
# Buckets: restic-hz-shop-0a1b2c3d (holds data), restic-b2-shop-0a1b2c3d (empty)
# Backblaze keys: restic-b2-shop-0a1b2c3d
# DNS records: shop.int.kueber.eu
# State: env:/talos_shop/state.tfstate
# Secrets: netbird-credentials, tofu-encryption, tofu-workspace-credentials
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2026-12-25T09:55:38Z'
  deletionTimestamp: '2026-12-25T09:56:28Z'
  labels:
    kubernetes.io/metadata.name: shop
    secrets.netbird: 'true'
    secrets.tofu-workspace: 'true'
  name: shop
  resourceVersion: '597'
  uid: 8553ea59-0a69-4103-b460-3281bd78cdd5
spec:
  finalizers:
    - kubernetes
status:
  conditions:
    - lastTransitionTime: '2026-12-25T09:56:34Z'
      message: All resources successfully discovered
      reason: ResourcesDiscovered
      status: 'False'
      type: NamespaceDeletionDiscoveryFailure
    - lastTransitionTime: '2026-12-25T09:56:34Z'
      message: All legacy kube types successfully parsed
      reason: ParsedGroupVersions
      status: 'False'
      type: NamespaceDeletionGroupVersionParsingFailure
    - lastTransitionTime: '2026-12-25T09:56:34Z'
      message: 'Failed to delete all resource types, 2 remaining: admission webhook "nousages.protection.crossplane.io" denied the request: This resource is in-use by 1 usage(s), including the *v1beta1.Usage "workspace-uses-netbird-credentials" (in namespace "shop") by resource Workspace/workspace., admission webhook "nousages.protection.crossplane.io" denied the request: This resource is in-use by 1 usage(s), including the *v1beta1.Usage "workspace-uses-provider-config" (in namespace "shop") by resource Workspace/workspace.'
      reason: ContentDeletionFailed
      status: 'True'
      type: NamespaceDeletionContentFailure
    - lastTransitionTime: '2026-12-25T09:56:34Z'
      message: 'Some resources are remaining: usages.protection.crossplane.io has 4 resource instances, workspaces.opentofu.m.upbound.io has 1 resource instances'
      reason: SomeResourcesRemain
      status: 'True'
      type: NamespaceContentRemaining
    - lastTransitionTime: '2026-12-25T09:56:34Z'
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
  creationTimestamp: '2026-12-25T09:55:40Z'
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
      uid: d00cc718-5f66-4179-80ec-c649215cf01b
  resourceVersion: '571'
  uid: 841503c9-d300-4212-add1-7380c040940c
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
  creationTimestamp: '2026-12-25T09:55:40Z'
  deletionGracePeriodSeconds: 0
  deletionTimestamp: '2026-12-25T09:56:34Z'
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
      uid: f688433c-fdac-4ebe-8aa8-90abaafcc155
  resourceVersion: '591'
  uid: 747a04ec-4b8f-4ddb-9757-c0c4ab75907f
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
    - lastTransitionTime: '2026-12-25T09:55:40Z'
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
  creationTimestamp: '2026-12-25T09:55:40Z'
  deletionGracePeriodSeconds: 0
  deletionTimestamp: '2026-12-25T09:56:34Z'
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
      uid: f688433c-fdac-4ebe-8aa8-90abaafcc155
  resourceVersion: '592'
  uid: 157dd7fa-88ab-485e-a192-b44e46493372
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
    - lastTransitionTime: '2026-12-25T09:55:40Z'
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
  creationTimestamp: '2026-12-25T09:55:40Z'
  deletionGracePeriodSeconds: 0
  deletionTimestamp: '2026-12-25T09:56:34Z'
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
      uid: f688433c-fdac-4ebe-8aa8-90abaafcc155
  resourceVersion: '593'
  uid: f9ab0271-0fa0-43c6-99c4-1544873cd92f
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
    - lastTransitionTime: '2026-12-25T09:55:40Z'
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
  creationTimestamp: '2026-12-25T09:55:40Z'
  deletionGracePeriodSeconds: 0
  deletionTimestamp: '2026-12-25T09:56:34Z'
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
      uid: f688433c-fdac-4ebe-8aa8-90abaafcc155
  resourceVersion: '594'
  uid: 9768ba38-09f0-46f7-8884-625f10316262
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
    - lastTransitionTime: '2026-12-25T09:55:40Z'
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: Ready
