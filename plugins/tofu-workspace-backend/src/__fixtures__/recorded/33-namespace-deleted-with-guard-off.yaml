# The namespace was deleted outright with the guard off and the buckets empty.
#
# Recorded at: 2026-12-25T10:01:10Z
# Buckets: restic-hz-blog-0a1b2c3d (empty), restic-b2-blog-0a1b2c3d (empty)
# Backblaze keys: restic-b2-blog-0a1b2c3d
# DNS records: blog.int.kueber.eu
# State: env:/talos_blog/state.tfstate
# Secrets: netbird-credentials, tofu-encryption, tofu-workspace-credentials, workspace-outputs
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2026-12-25T09:58:04Z'
  deletionTimestamp: '2026-12-25T09:59:30Z'
  labels:
    kubernetes.io/metadata.name: blog
    secrets.netbird: 'true'
    secrets.tofu-workspace: 'true'
  name: blog
  resourceVersion: '789'
  uid: c939b3fc-0000-4997-937d-4b8c5b3d09b1
spec:
  finalizers:
    - kubernetes
status:
  conditions:
    - lastTransitionTime: '2026-12-25T09:59:36Z'
      message: All resources successfully discovered
      reason: ResourcesDiscovered
      status: 'False'
      type: NamespaceDeletionDiscoveryFailure
    - lastTransitionTime: '2026-12-25T09:59:36Z'
      message: All legacy kube types successfully parsed
      reason: ParsedGroupVersions
      status: 'False'
      type: NamespaceDeletionGroupVersionParsingFailure
    - lastTransitionTime: '2026-12-25T09:59:36Z'
      message: 'Failed to delete all resource types, 2 remaining: admission webhook "nousages.protection.crossplane.io" denied the request: This resource is in-use by 1 usage(s), including the *v1beta1.Usage "workspace-uses-netbird-credentials" (in namespace "blog") by resource Workspace/workspace., admission webhook "nousages.protection.crossplane.io" denied the request: This resource is in-use by 1 usage(s), including the *v1beta1.Usage "workspace-uses-provider-config" (in namespace "blog") by resource Workspace/workspace.'
      reason: ContentDeletionFailed
      status: 'True'
      type: NamespaceDeletionContentFailure
    - lastTransitionTime: '2026-12-25T09:59:36Z'
      message: 'Some resources are remaining: usages.protection.crossplane.io has 4 resource instances, workspaces.opentofu.m.upbound.io has 1 resource instances'
      reason: SomeResourcesRemain
      status: 'True'
      type: NamespaceContentRemaining
    - lastTransitionTime: '2026-12-25T09:59:36Z'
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
    crossplane.io/external-create-pending: '2026-12-25T09:58:22Z'
    crossplane.io/external-create-succeeded: '2026-12-25T09:58:38Z'
    crossplane.io/external-name: talos_blog
  creationTimestamp: '2026-12-25T09:58:06Z'
  deletionGracePeriodSeconds: 0
  deletionTimestamp: '2026-12-25T09:59:35Z'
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
      uid: c7e5bedf-543d-49e7-9126-3867ac5d01e4
  resourceVersion: '791'
  uid: f4bffdf3-99b7-4675-8772-91c982ea7f31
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
    checksum: 1699a470ee63ce8ed0d70323ef3305ec
    outputs:
      namespace: blog
  conditions:
    - lastTransitionTime: '2026-12-25T09:59:10Z'
      reason: Available
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T09:59:38Z'
      message: 'connect failed: failed to resolve provider config: cannot track provider config usage: cannot apply ProviderConfigUsage: cannot create object: providerconfigusages.opentofu.m.upbound.io "f4bffdf3-99b7-4675-8772-91c982ea7f31" is forbidden: unable to create new content in namespace blog because it is being terminated'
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
  creationTimestamp: '2026-12-25T09:58:06Z'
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
      uid: c7e5bedf-543d-49e7-9126-3867ac5d01e4
  resourceVersion: '787'
  uid: f1389ccb-279b-45f7-8767-65279abdd4f8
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
  creationTimestamp: '2026-12-25T09:58:06Z'
  deletionGracePeriodSeconds: 0
  deletionTimestamp: '2026-12-25T09:59:36Z'
  finalizers:
    - usage.apiextensions.crossplane.io
  generation: 2
  labels:
    crossplane.io/composite: workspace
  name: workspace-uses-netbird-credentials
  namespace: blog
  ownerReferences:
    - apiVersion: platform.kueber.eu/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: TofuWorkspace
      name: workspace
      uid: c7e5bedf-543d-49e7-9126-3867ac5d01e4
    - apiVersion: opentofu.m.upbound.io/v1beta1
      kind: Workspace
      name: workspace
      uid: f4bffdf3-99b7-4675-8772-91c982ea7f31
  resourceVersion: '774'
  uid: 75080830-9b14-4e74-9d4e-fe5b03698012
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
    - lastTransitionTime: '2026-12-25T09:58:06Z'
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
  creationTimestamp: '2026-12-25T09:58:06Z'
  deletionGracePeriodSeconds: 0
  deletionTimestamp: '2026-12-25T09:59:36Z'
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
      uid: f4bffdf3-99b7-4675-8772-91c982ea7f31
  resourceVersion: '781'
  uid: 583cb074-8925-4661-a964-78c389676b33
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
    - lastTransitionTime: '2026-12-25T09:58:08Z'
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
  creationTimestamp: '2026-12-25T09:58:06Z'
  deletionGracePeriodSeconds: 0
  deletionTimestamp: '2026-12-25T09:59:36Z'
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
      uid: f4bffdf3-99b7-4675-8772-91c982ea7f31
  resourceVersion: '782'
  uid: 124d0248-62ed-48c9-af16-07343a9b1c4e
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
    - lastTransitionTime: '2026-12-25T09:58:06Z'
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
  creationTimestamp: '2026-12-25T09:58:06Z'
  deletionGracePeriodSeconds: 0
  deletionTimestamp: '2026-12-25T09:59:36Z'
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
      uid: f4bffdf3-99b7-4675-8772-91c982ea7f31
  resourceVersion: '780'
  uid: b523f168-9e25-44e7-ab71-f9c020e92be8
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
    - lastTransitionTime: '2026-12-25T09:58:06Z'
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: Ready
