# The TofuWorkspace was applied again, with retainBuckets false. It has adopted
# the terminating Workspace and turned its guard off, and the destroy has gone
# ahead.
#
# Recorded at: 2026-12-25T10:03:16Z
# Buckets: restic-hz-notes-0a1b2c3d (holds data), restic-b2-notes-0a1b2c3d (holds data)
# Backblaze keys: none
# DNS records: none
# State: env:/talos_notes/state.tfstate
# Secrets: netbird-credentials, tofu-encryption, tofu-workspace-credentials, workspace-outputs
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2026-12-25T10:01:02Z'
  labels:
    kubernetes.io/metadata.name: notes
    secrets.netbird: 'true'
    secrets.tofu-workspace: 'true'
  name: notes
  resourceVersion: '882'
  uid: f7806997-60d1-4c24-939d-f6005fa5de68
spec:
  finalizers:
    - kubernetes
status:
  phase: Active
---
apiVersion: platform.kueber.eu/v1alpha1
kind: TofuWorkspace
metadata:
  creationTimestamp: '2026-12-25T10:02:31Z'
  finalizers:
    - composite.apiextensions.crossplane.io
  generation: 3
  labels:
    crossplane.io/composite: workspace
  name: workspace
  namespace: notes
  resourceVersion: '1096'
  uid: 8fe2312f-823d-48b2-88df-66fb1146d186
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
        name: tofu-notes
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
  retainBuckets: false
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
    - lastTransitionTime: '2026-12-25T10:02:31Z'
      observedGeneration: 3
      reason: ReconcileSuccess
      status: 'True'
      type: Synced
    - lastTransitionTime: '2026-12-25T10:02:31Z'
      message: 'Unready resources: workspace'
      observedGeneration: 3
      reason: Creating
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-25T10:02:31Z'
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
    crossplane.io/external-create-pending: '2026-12-25T10:01:23Z'
    crossplane.io/external-create-succeeded: '2026-12-25T10:01:30Z'
    crossplane.io/external-name: talos_notes
  creationTimestamp: '2026-12-25T10:01:04Z'
  deletionGracePeriodSeconds: 0
  deletionTimestamp: '2026-12-25T10:02:09Z'
  finalizers:
    - finalizer.managedresource.crossplane.io
  generation: 3
  labels:
    crossplane.io/composite: workspace
  name: workspace
  namespace: notes
  ownerReferences:
    - apiVersion: platform.kueber.eu/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: TofuWorkspace
      name: workspace
      uid: 8fe2312f-823d-48b2-88df-66fb1146d186
  resourceVersion: '1113'
  uid: ddaf24f7-139b-42e0-96e1-318bfc4aa830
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
          "restic-hz-notes-0a1b2c3d" = {}
        }
        backblaze_buckets = {
          "restic-b2-notes-0a1b2c3d" = {}
        }
        hostnames = {
          "notes.int.kueber.eu" = {}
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
        value = "notes"
      }

      output "b2_application_key" {
        value     = b2_application_key.backup["restic-b2-notes-0a1b2c3d"].application_key
        sensitive = true
      }

      output "b2_key_id" {
        value     = b2_application_key.backup["restic-b2-notes-0a1b2c3d"].application_key_id
        sensitive = true
      }
    source: Inline
  managementPolicies:
    - '*'
  providerConfigRef:
    kind: ProviderConfig
    name: tofu-notes
  writeConnectionSecretToRef:
    name: workspace-outputs
status:
  atProvider:
    checksum: 459983736e54122da6bca59c77cb17d1
  conditions:
    - lastTransitionTime: '2026-12-25T10:03:01Z'
      observedGeneration: 3
      reason: Deleting
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-25T10:03:13Z'
      message: 'delete failed: cannot destroy tofu configuration: OpenTofu encountered an error. Summary: bucket "restic-hz-notes-0a1b2c3d": The bucket you tried to delete is not empty. To see the full error run: echo "H4sIAAAAAAACA8WXwW7jNhCG73qKQU5y4CgbJU5iAzm0RQv0VhQpelsuTY1j1jSpklS9btF375CibBmOsnGyi+pgy+KI8/0zQ3Kc/WitsTOYN2KFHs4sOi/FxfLvC208uosP/GpeiuvqbAaPS+zMtqYBbyVW4A1UqNAjSAf0CuC69tssy7p5S1etLpnUHq3m6hI/C6y9NLqot7O7spzBbw7t79xqqZ/InFdg8c+GKGBnChvpl8A1NHqlzUbDJ2Eq/FTAGp3jT/jwA9fBdQLRRl9EikQ7hmD+IKIRa40YGbFoxFqjDGDTQrgi3OTZo+UC51ysIF8bwrEoUHsQXClQ3PnRjN75SSqEs3nJSJ7lC2PXl7U1f8kKLfPGKFJ5NgYlNcJtORmD1GAbzYRZr7muaAKAinvOTOPhAdLjgkxybp/cuB2UehQte9fHwes0qOmOKXqg7DcqkCwJQ6HNz8//cJQrZXjl8g5mBMbCP/9mryQ6naqcTlssdKaxAlPSokOHalHwWhYpkW368vZrtPOjzNOisdtL1t34kE4WstdzdH8b/Wwsr2u0KQS+sRoWjRah9vLzMIjI2nycdz9Xm/DgIC8fX3f1QnG4NIKoPdr1fZuaA5n7CDgq/bCKDqPAhTCN9kxW41T8hazYaNBlN8ve7dX0esBtCkz0zkIUKCsLTuVC2VuhzuOA5Rt2lJwxHHPR7VuC964AH6u9ub2Lap/RM6C51ZpksjX6pSFNj+Hp47bG4rtffqYq6Yrl7VXyVdTdXffUDajCzygaSlXYYxlv6IOG7TavufWSq7hiwi74HhGnMKclOcTVF9Ch5QNsJ4XqvnUbshojtRPe93iY9zzcNlbt6ztyxte/XREMqurWXu/IufnwmsVc0/HGwj6fv8R4gt/JJEVzN/ORUzoHlt7Xxc6CtaMtRwzqEjmdDRRCKkW+/joBHBQxL1uc/f6bNsJnAY/kRCthaDaqgr6S7C1H5JfQJtM92jNOj+hSR/VOwNMYr27SET7ouus4aqMdUs/RR81fbHhej1HeH2Ac1z61BdopTquDOp609VWGJfsxdblbFtf2/1SGk2k6oZ4BPdgLleuLwdB9u3whaCOKZfJ2+BNYU4d7xNGCcklpjm/XBM1oB4ijeRYnLnYTF/v/CN/z6tc2EzN4ucmH/OX+fkR/Sf4DBE31OuwMAAA=" | base64 -d | gunzip'
      observedGeneration: 3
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
  creationTimestamp: '2026-12-25T10:01:04Z'
  finalizers:
    - in-use.crossplane.io
  generation: 1
  labels:
    crossplane.io/composite: workspace
    crossplane.io/in-use: 'true'
  name: tofu-notes
  namespace: notes
  ownerReferences:
    - apiVersion: platform.kueber.eu/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: TofuWorkspace
      name: workspace
      uid: 8fe2312f-823d-48b2-88df-66fb1146d186
  resourceVersion: '1082'
  uid: 479ff17f-d2dc-4198-919b-405347611a83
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
  creationTimestamp: '2026-12-25T10:01:04Z'
  generation: 1
  labels:
    crossplane.io/provider-config: tofu-notes
    crossplane.io/provider-config-kind: ProviderConfig
  name: ddaf24f7-139b-42e0-96e1-318bfc4aa830
  namespace: notes
  ownerReferences:
    - apiVersion: opentofu.m.upbound.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Workspace
      name: workspace
      uid: ddaf24f7-139b-42e0-96e1-318bfc4aa830
  resourceVersion: '901'
  uid: 10151517-b43f-474a-8e26-1c8057a3a150
providerConfigRef:
  kind: ProviderConfig
  name: tofu-notes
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
  creationTimestamp: '2026-12-25T10:01:04Z'
  finalizers:
    - usage.apiextensions.crossplane.io
  generation: 1
  labels:
    crossplane.io/composite: workspace
  name: workspace-uses-netbird-credentials
  namespace: notes
  ownerReferences:
    - apiVersion: opentofu.m.upbound.io/v1beta1
      kind: Workspace
      name: workspace
      uid: ddaf24f7-139b-42e0-96e1-318bfc4aa830
    - apiVersion: platform.kueber.eu/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: TofuWorkspace
      name: workspace
      uid: 8fe2312f-823d-48b2-88df-66fb1146d186
  resourceVersion: '1084'
  uid: 318128ee-c3ba-40be-9dc3-6408b48bfdbf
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
    - lastTransitionTime: '2026-12-25T10:01:05Z'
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
    crossplane.io/usage-details: Workspace/workspace uses ProviderConfig/tofu-notes
  creationTimestamp: '2026-12-25T10:01:04Z'
  finalizers:
    - usage.apiextensions.crossplane.io
  generation: 1
  labels:
    crossplane.io/composite: workspace
  name: workspace-uses-provider-config
  namespace: notes
  ownerReferences:
    - apiVersion: opentofu.m.upbound.io/v1beta1
      kind: Workspace
      name: workspace
      uid: ddaf24f7-139b-42e0-96e1-318bfc4aa830
    - apiVersion: platform.kueber.eu/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: TofuWorkspace
      name: workspace
      uid: 8fe2312f-823d-48b2-88df-66fb1146d186
  resourceVersion: '1085'
  uid: e4e597e4-4f65-472a-8913-27c807a15604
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
      name: tofu-notes
  replayDeletion: true
status:
  conditions:
    - lastTransitionTime: '2026-12-25T10:01:05Z'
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
  creationTimestamp: '2026-12-25T10:01:04Z'
  finalizers:
    - usage.apiextensions.crossplane.io
  generation: 1
  labels:
    crossplane.io/composite: workspace
  name: workspace-uses-tofu-encryption
  namespace: notes
  ownerReferences:
    - apiVersion: opentofu.m.upbound.io/v1beta1
      kind: Workspace
      name: workspace
      uid: ddaf24f7-139b-42e0-96e1-318bfc4aa830
    - apiVersion: platform.kueber.eu/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: TofuWorkspace
      name: workspace
      uid: 8fe2312f-823d-48b2-88df-66fb1146d186
  resourceVersion: '1086'
  uid: 5218cbaa-546a-46f7-959f-55729f8060dc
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
    - lastTransitionTime: '2026-12-25T10:01:05Z'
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
  creationTimestamp: '2026-12-25T10:01:04Z'
  finalizers:
    - usage.apiextensions.crossplane.io
  generation: 1
  labels:
    crossplane.io/composite: workspace
  name: workspace-uses-tofu-workspace-credentials
  namespace: notes
  ownerReferences:
    - apiVersion: opentofu.m.upbound.io/v1beta1
      kind: Workspace
      name: workspace
      uid: ddaf24f7-139b-42e0-96e1-318bfc4aa830
    - apiVersion: platform.kueber.eu/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: TofuWorkspace
      name: workspace
      uid: 8fe2312f-823d-48b2-88df-66fb1146d186
  resourceVersion: '1081'
  uid: e3bc4310-8939-4d6a-acca-5289c9b1c131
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
    - lastTransitionTime: '2026-12-25T10:01:04Z'
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: Ready
---
apiVersion: k8up.io/v1
kind: Schedule
metadata:
  creationTimestamp: '2026-12-25T10:01:04Z'
  generation: 2
  labels:
    crossplane-workspace: 'true'
  name: schedule-backblaze
  namespace: notes
  resourceVersion: '1071'
  uid: b738ea87-cd83-4fec-8f2d-5475df12df12
spec:
  backend:
    repoPasswordSecretRef:
      key: password
      name: restic-password
    s3:
      accessKeyIDSecretRef:
        key: b2_key_id
        name: workspace-outputs
      bucket: restic-b2-notes-0a1b2c3d
      endpoint: http://127.0.0.1:28110
      secretAccessKeySecretRef:
        key: b2_application_key
        name: workspace-outputs
---
apiVersion: k8up.io/v1
kind: Schedule
metadata:
  creationTimestamp: '2026-12-25T10:01:04Z'
  generation: 2
  labels:
    crossplane-workspace: 'true'
  name: schedule-hetzner
  namespace: notes
  resourceVersion: '1072'
  uid: 37448599-9fca-4a95-b1bf-8e969c0d05de
spec:
  backend:
    repoPasswordSecretRef:
      key: password
      name: restic-password
    s3:
      accessKeyIDSecretRef:
        key: s3-access-key-id
        name: tofu-workspace-credentials
      bucket: restic-hz-notes-0a1b2c3d
      endpoint: http://127.0.0.1:28111
      secretAccessKeySecretRef:
        key: s3-secret-access-key
        name: tofu-workspace-credentials
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  creationTimestamp: '2026-12-25T10:01:04Z'
  generation: 1
  name: notes
  namespace: notes
  resourceVersion: '883'
  uid: 322b342c-e390-4a90-881b-4e9a70220a1d
spec:
  hostnames:
    - notes.int.kueber.eu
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
