# All is destroyed but the Backblaze bucket, which the key may not delete.
#
# Recorded at: 2026-12-25T10:48:12Z
# Buckets: restic-b2-wiki-0a1b2c3d (empty)
# Backblaze keys: none
# DNS records: none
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
apiVersion: opentofu.m.upbound.io/v1beta1
kind: Workspace
metadata:
  annotations:
    crossplane.io/composition-resource-name: workspace
    crossplane.io/external-create-pending: '2026-12-25T10:18:53Z'
    crossplane.io/external-create-succeeded: '2026-12-25T10:19:15Z'
    crossplane.io/external-name: talos_wiki
    example.com/reconcile: '1798194734'
  creationTimestamp: '2026-12-25T10:18:18Z'
  deletionGracePeriodSeconds: 0
  deletionTimestamp: '2026-12-25T10:41:40Z'
  finalizers:
    - finalizer.managedresource.crossplane.io
  generation: 6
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
  resourceVersion: '1160'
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
    checksum: bb49702c5e6ed01cac986b3bf3696835
    outputs:
      namespace: wiki
  conditions:
    - lastTransitionTime: '2026-12-25T10:47:54Z'
      observedGeneration: 6
      reason: Deleting
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-25T10:47:54Z'
      message: 'delete failed: cannot destroy tofu configuration: OpenTofu encountered an error. Summary: Traceback (most recent call last):. To see the full error run: echo "H4sIAAAAAAACA8WWT2/bNhTA7/oURC6VDUFpnDi1A/TQYitQ7LJDdh1BS88xa5pUH6k43rDvvkdSVqQ5yqy2w3SwKZLi+73H9y/5GdHgHbtHUcBKFFuW7ox1DKEA7VghlGJKWDe5Sxj7JBWwi9XMlttLLrUD1EJdWrBWGp1Xh4uMKamB3SxuMyY14/AERe2A76XbcFHTD4LDAx3FSIKrUQcJXm46CbPN83v7jBH7bhHFikpyZ7ag+fH0rkQU+7BjB25jytQPa1QZE0Vhau0iZ/g8Y1OBD5b+ptu9Hw0wjn8GtWrgOlrd3rwNWpWggEy5qostuK4+FtQ65xXdGv9ijU5fYxwhdz5vrNmefCJ0NeMb56q83cHjauQIRt2AKAHJhJVAsfsxBhxUYjWLOK0O18vroMOLgCfqhF2FodPIC7qanA89Am2+fEZ7QegJHcLXGr4bcBzj1U1gfEV0g2kroy2w9z3UHtYJ2vkYs0UP49T3HQptlaDoELqMKSYtDW/2Z4zeeYjt/8kN58t3MZReAO3lQmW7yoBPzTZdF5SIgpt8O/wI1tn8n6yRI4IKSdccvq4ImlMGCKtpEg7O24NzeCqgcj5B/6Z9RjUo/4DyjrG07rxPkuSnGqV+YBuyiPIDs2ZuA0yszCOw9hRKz9rQPD5PMVMUNSIdmiSjyhcnRBRrg7vLCs2jpARF+d6obtJtrIA11RCz2xFc0L8UTnBTO/L0ZjqnLWmsEmFR6smrbj90LWdALVumY9TVypME0wGm06mPyFwZUdr0CDNhBtmffyVnEo2nmi2XTXRaU2MBPBaqIDCEpy8rveKVxr9JK0eZh3WNh0t+HDh/naF4dwQ1TcUeRVUBduNmXevCe0Q69YtA0dVU7eb124v3YNz0a+X1Yj5Qo4MFjq1K3wrHfkOWGYtTuSz5ZETDc9WUt39pDbwV6FbWgtwlNjZpTNNNze99/twHPXPR8Id1Puca+IX27rbJoqf6DOgcde33exm797P3hwryD79+/u9avNHN63VHuwGtBvrplAqDk0K17e73KDGGebk4o88PJSPyi7Kkq6j4Fg507tqQnrxbDlJK7pOzS0n3S0Y5itHRShYiFAcSwTwO1YBKrKSSToJlb5S07hc42GyP0kEYRfcPQ7/6Mbi8zZA61+M4bG5e3pxUsORv1vlNmkUNAAA=" | base64 -d | gunzip'
      observedGeneration: 6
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
  resourceVersion: '1018'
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
    - apiVersion: opentofu.m.upbound.io/v1beta1
      kind: Workspace
      name: workspace
      uid: 1dbe6ab4-17c6-4ddb-8439-b58802fb06a9
  resourceVersion: '1015'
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
    - apiVersion: opentofu.m.upbound.io/v1beta1
      kind: Workspace
      name: workspace
      uid: 1dbe6ab4-17c6-4ddb-8439-b58802fb06a9
  resourceVersion: '1017'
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
    - apiVersion: opentofu.m.upbound.io/v1beta1
      kind: Workspace
      name: workspace
      uid: 1dbe6ab4-17c6-4ddb-8439-b58802fb06a9
  resourceVersion: '1016'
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
    - apiVersion: opentofu.m.upbound.io/v1beta1
      kind: Workspace
      name: workspace
      uid: 1dbe6ab4-17c6-4ddb-8439-b58802fb06a9
  resourceVersion: '1014'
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
apiVersion: k8up.io/v1
kind: Schedule
metadata:
  creationTimestamp: '2026-12-25T10:20:09Z'
  generation: 2
  labels:
    crossplane-workspace: 'true'
  name: schedule-backblaze
  namespace: wiki
  resourceVersion: '969'
  uid: c54d4ad9-db9a-499e-a6ed-5cf1619fbab4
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
  creationTimestamp: '2026-12-25T10:20:09Z'
  generation: 4
  labels:
    crossplane-workspace: 'true'
  name: schedule-hetzner
  namespace: wiki
  resourceVersion: '970'
  uid: ef64950c-aa4f-415b-b171-58523521d0fd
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
