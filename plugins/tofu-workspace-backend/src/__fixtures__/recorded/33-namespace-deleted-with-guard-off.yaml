# The namespace was deleted outright with the guard off and the buckets empty.
#
# Recorded at: 2026-12-25T10:31:04Z
# Buckets: restic-hz-blog-0a1b2c3d (empty), restic-b2-blog-0a1b2c3d (empty)
# Backblaze keys: restic-b2-blog-0a1b2c3d
# DNS records: blog.int.kueber.eu
# State: env:/talos_blog/state.tfstate
# Secrets: netbird-credentials, tofu-encryption, tofu-workspace-credentials, workspace-outputs
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2026-12-25T10:22:51Z'
  deletionTimestamp: '2026-12-25T10:28:36Z'
  labels:
    kubernetes.io/metadata.name: blog
    secrets.netbird: 'true'
    secrets.tofu-workspace: 'true'
  name: blog
  resourceVersion: '788'
  uid: f75310bb-f912-4184-a4ae-2bcab3819c87
spec:
  finalizers:
    - kubernetes
status:
  conditions:
    - lastTransitionTime: '2026-12-25T10:28:42Z'
      message: All resources successfully discovered
      reason: ResourcesDiscovered
      status: 'False'
      type: NamespaceDeletionDiscoveryFailure
    - lastTransitionTime: '2026-12-25T10:28:42Z'
      message: All legacy kube types successfully parsed
      reason: ParsedGroupVersions
      status: 'False'
      type: NamespaceDeletionGroupVersionParsingFailure
    - lastTransitionTime: '2026-12-25T10:28:42Z'
      message: 'Failed to delete all resource types, 2 remaining: admission webhook "nousages.protection.crossplane.io" denied the request: This resource is in-use by 1 usage(s), including the *v1beta1.Usage "workspace-uses-netbird-credentials" (in namespace "blog") by resource Workspace/workspace., admission webhook "nousages.protection.crossplane.io" denied the request: This resource is in-use by 1 usage(s), including the *v1beta1.Usage "workspace-uses-provider-config" (in namespace "blog") by resource Workspace/workspace.'
      reason: ContentDeletionFailed
      status: 'True'
      type: NamespaceDeletionContentFailure
    - lastTransitionTime: '2026-12-25T10:28:42Z'
      message: 'Some resources are remaining: usages.protection.crossplane.io has 4 resource instances, workspaces.opentofu.m.upbound.io has 1 resource instances'
      reason: SomeResourcesRemain
      status: 'True'
      type: NamespaceContentRemaining
    - lastTransitionTime: '2026-12-25T10:28:42Z'
      message: 'Some content in the namespace has finalizers remaining: finalizer.managedresource.crossplane.io in 1 resource instances, usage.apiextensions.crossplane.io in 4 resource instances'
      reason: SomeFinalizersRemain
      status: 'True'
      type: NamespaceFinalizersRemaining
  phase: Terminating
---
apiVersion: opentofu.m.upbound.io/v1beta1
kind: Workspace
metadata:
  annotations:
    crossplane.io/composition-resource-name: workspace
    crossplane.io/external-create-pending: '2026-12-25T10:24:12Z'
    crossplane.io/external-create-succeeded: '2026-12-25T10:25:35Z'
    crossplane.io/external-name: talos_blog
  creationTimestamp: '2026-12-25T10:23:05Z'
  deletionGracePeriodSeconds: 0
  deletionTimestamp: '2026-12-25T10:28:41Z'
  finalizers:
    - finalizer.managedresource.crossplane.io
  generation: 2
  labels:
    crossplane.io/composite: workspace
  name: workspace
  namespace: blog
  ownerReferences:
    - apiVersion: platform.kueber.eu/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: TofuWorkspace
      name: workspace
      uid: 7b4bcd21-1c54-4630-85e4-943e791ca287
  resourceVersion: '793'
  uid: aa91ae62-74c8-42c9-a392-7ef6478e5a72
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
          "restic-hz-blog-0a1b2c3d" = {}
        }
        backblaze_buckets = {
          "restic-b2-blog-0a1b2c3d" = {}
        }
        hostnames = {
          "blog.int.kueber.eu" = {}
        }
      }

      resource "minio_s3_bucket" "backup" {
        for_each = local.hetzner_buckets
        bucket   = each.key

        lifecycle {
          prevent_destroy = false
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
          prevent_destroy = false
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
        value = "blog"
      }

      output "b2_application_key" {
        value     = b2_application_key.backup["restic-b2-blog-0a1b2c3d"].application_key
        sensitive = true
      }

      output "b2_key_id" {
        value     = b2_application_key.backup["restic-b2-blog-0a1b2c3d"].application_key_id
        sensitive = true
      }
    source: Inline
  managementPolicies:
    - '*'
  providerConfigRef:
    kind: ProviderConfig
    name: tofu-blog
  writeConnectionSecretToRef:
    name: workspace-outputs
status:
  atProvider:
    checksum: 6f2275dfbdf187131ea79104805763e4
    outputs:
      namespace: blog
  conditions:
    - lastTransitionTime: '2026-12-25T10:28:04Z'
      reason: Available
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T10:29:25Z'
      message: 'connect failed: failed to resolve provider config: cannot track provider config usage: cannot apply ProviderConfigUsage: cannot create object: providerconfigusages.opentofu.m.upbound.io "aa91ae62-74c8-42c9-a392-7ef6478e5a72" is forbidden: unable to create new content in namespace blog because it is being terminated'
      observedGeneration: 2
      reason: ReconcileError
      status: 'False'
      type: Synced
---
apiVersion: opentofu.m.upbound.io/v1beta1
kind: ProviderConfig
metadata:
  annotations:
    crossplane.io/composition-resource-name: provider-config
    usage.crossplane.io/deletion-attempt-with-policy: Background
  creationTimestamp: '2026-12-25T10:23:05Z'
  finalizers:
    - in-use.crossplane.io
  generation: 1
  labels:
    crossplane.io/composite: workspace
    crossplane.io/in-use: 'true'
  name: tofu-blog
  namespace: blog
  ownerReferences:
    - apiVersion: platform.kueber.eu/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: TofuWorkspace
      name: workspace
      uid: 7b4bcd21-1c54-4630-85e4-943e791ca287
  resourceVersion: '781'
  uid: 585af672-b139-4fea-b333-1f0c68a7dbe2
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
  creationTimestamp: '2026-12-25T10:23:05Z'
  deletionGracePeriodSeconds: 0
  deletionTimestamp: '2026-12-25T10:28:42Z'
  finalizers:
    - usage.apiextensions.crossplane.io
  generation: 2
  labels:
    crossplane.io/composite: workspace
  name: workspace-uses-netbird-credentials
  namespace: blog
  ownerReferences:
    - apiVersion: opentofu.m.upbound.io/v1beta1
      kind: Workspace
      name: workspace
      uid: aa91ae62-74c8-42c9-a392-7ef6478e5a72
  resourceVersion: '782'
  uid: 9157c5a2-76ab-4bd2-b203-aa0009e8382b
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
    - lastTransitionTime: '2026-12-25T10:23:06Z'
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
    crossplane.io/usage-details: Workspace/workspace uses ProviderConfig/tofu-blog
  creationTimestamp: '2026-12-25T10:23:05Z'
  deletionGracePeriodSeconds: 0
  deletionTimestamp: '2026-12-25T10:28:42Z'
  finalizers:
    - usage.apiextensions.crossplane.io
  generation: 2
  labels:
    crossplane.io/composite: workspace
  name: workspace-uses-provider-config
  namespace: blog
  ownerReferences:
    - apiVersion: opentofu.m.upbound.io/v1beta1
      kind: Workspace
      name: workspace
      uid: aa91ae62-74c8-42c9-a392-7ef6478e5a72
  resourceVersion: '783'
  uid: 29776303-a69d-47ed-9f11-0920f515b813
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
      name: tofu-blog
  replayDeletion: true
status:
  conditions:
    - lastTransitionTime: '2026-12-25T10:23:07Z'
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
  creationTimestamp: '2026-12-25T10:23:05Z'
  deletionGracePeriodSeconds: 0
  deletionTimestamp: '2026-12-25T10:28:42Z'
  finalizers:
    - usage.apiextensions.crossplane.io
  generation: 2
  labels:
    crossplane.io/composite: workspace
  name: workspace-uses-tofu-encryption
  namespace: blog
  ownerReferences:
    - apiVersion: opentofu.m.upbound.io/v1beta1
      kind: Workspace
      name: workspace
      uid: aa91ae62-74c8-42c9-a392-7ef6478e5a72
  resourceVersion: '784'
  uid: 8dd358ff-329b-4b4d-8c69-c463762918c3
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
    - lastTransitionTime: '2026-12-25T10:23:06Z'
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
  creationTimestamp: '2026-12-25T10:23:05Z'
  deletionGracePeriodSeconds: 0
  deletionTimestamp: '2026-12-25T10:28:42Z'
  finalizers:
    - usage.apiextensions.crossplane.io
  generation: 2
  labels:
    crossplane.io/composite: workspace
  name: workspace-uses-tofu-workspace-credentials
  namespace: blog
  ownerReferences:
    - apiVersion: opentofu.m.upbound.io/v1beta1
      kind: Workspace
      name: workspace
      uid: aa91ae62-74c8-42c9-a392-7ef6478e5a72
  resourceVersion: '785'
  uid: 0ed9390f-98d5-459d-80ee-b9f0d218a36e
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
    - lastTransitionTime: '2026-12-25T10:23:06Z'
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: Ready
