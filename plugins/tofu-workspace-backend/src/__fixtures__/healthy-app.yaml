# One healthy, guarded app. The table tests start from it.
apiVersion: v1
kind: Namespace
metadata:
  name: wiki
  labels:
    secrets.tofu-workspace: 'true'
    secrets.netbird: 'true'
    kustomize.toolkit.fluxcd.io/name: wiki
    kustomize.toolkit.fluxcd.io/namespace: flux-system
---
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: { name: wiki, namespace: flux-system }
spec: { path: ./k8s/apps/wiki/talos, prune: true }
status:
  conditions: [{ type: Ready, status: 'True' }]
---
apiVersion: platform.kueber.eu/v1alpha1
kind: TofuWorkspace
metadata:
  name: workspace
  namespace: wiki
  generation: 3
  creationTimestamp: '2030-01-01T00:00:00Z'
  finalizers: [composite.apiextensions.crossplane.io]
  labels:
    kustomize.toolkit.fluxcd.io/name: wiki
    kustomize.toolkit.fluxcd.io/namespace: flux-system
spec:
  retainBuckets: true
  state: { bucket: talos-state }
  dns: { address: 192.168.105.151, zoneId: zone }
  crossplane:
    resourceRefs:
      - {
          apiVersion: opentofu.m.upbound.io/v1beta1,
          kind: Workspace,
          name: workspace,
        }
status:
  conditions:
    - { type: Synced, status: 'True', observedGeneration: 3 }
    - { type: Ready, status: 'True', observedGeneration: 3 }
---
apiVersion: opentofu.m.upbound.io/v1beta1
kind: ProviderConfig
metadata: { name: tofu, namespace: wiki }
spec:
  configuration: |
    terraform {
      backend "s3" {
        bucket    = "talos-state"
        key       = "state.tfstate"
        endpoints = { s3 = "https://fsn1.your-objectstorage.com" }
      }
      encryption {
        state {
          method = method.aes_gcm.state
        }
      }
    }
    provider "minio" {
      minio_server = "fsn1.your-objectstorage.com"
    }
---
apiVersion: opentofu.m.upbound.io/v1beta1
kind: Workspace
metadata:
  name: workspace
  namespace: wiki
  generation: 2
  creationTimestamp: '2030-01-01T00:00:00Z'
  finalizers: [finalizer.managedresource.crossplane.io]
  annotations: { crossplane.io/external-name: talos_wiki }
spec:
  providerConfigRef: { kind: ProviderConfig, name: tofu }
  forProvider:
    source: Inline
    env:
      - name: AWS_SECRET_ACCESS_KEY
        secretKeyRef: { name: credentials, key: secret }
    module: |
      locals {
        hetzner   = { "restic-hz-wiki-0a1b2c3d" = {} }
        backblaze = { "restic-b2-wiki-0a1b2c3d" = {} }
        hostnames = { "wiki.int.example.org" = {} }
      }
      resource "minio_s3_bucket" "backup" {
        for_each = local.hetzner
        bucket   = each.key
        lifecycle {
          prevent_destroy = true
        }
      }
      resource "b2_bucket" "backup" {
        for_each    = local.backblaze
        bucket_name = each.key
        lifecycle {
          prevent_destroy = true
        }
      }
      resource "b2_application_key" "backup" {
        for_each   = local.backblaze
        key_name   = "key-${each.key}"
        bucket_ids = [b2_bucket.backup[each.key].bucket_id]
      }
      resource "netbird_dns_record" "internal" {
        for_each = local.hostnames
        zone_id  = "zone"
        name     = each.key
        type     = "A"
        content  = "192.168.105.151"
      }
status:
  conditions:
    - { type: Synced, status: 'True', observedGeneration: 2 }
    - { type: Ready, status: 'True' }
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata: { name: config, namespace: wiki }
spec:
  of: { kind: ProviderConfig, resourceRef: { name: tofu } }
  by: { kind: Workspace, resourceRef: { name: workspace } }
status:
  conditions: [{ type: Ready, status: 'True' }]
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata: { name: credentials, namespace: wiki }
spec:
  of: { kind: Secret, resourceRef: { name: credentials } }
  by: { kind: Workspace, resourceRef: { name: workspace } }
status:
  conditions: [{ type: Ready, status: 'True' }]
---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata: { name: credentials, namespace: wiki }
status:
  conditions: [{ type: Ready, status: 'True', reason: SecretSynced }]
---
apiVersion: k8up.io/v1
kind: Schedule
metadata:
  name: hetzner
  namespace: wiki
  creationTimestamp: '2030-01-10T06:00:00Z'
  labels: { crossplane-workspace: 'true' }
spec:
  backend:
    s3:
      {
        endpoint: 'https://fsn1.your-objectstorage.com',
        bucket: restic-hz-wiki-0a1b2c3d,
      }
  backup: { schedule: '@daily-random' }
  prune: { schedule: '@weekly-random' }
---
apiVersion: k8up.io/v1
kind: Schedule
metadata:
  name: backblaze
  namespace: wiki
  creationTimestamp: '2030-01-10T06:00:00Z'
  labels: { crossplane-workspace: 'true' }
spec:
  backend:
    s3:
      {
        endpoint: s3.eu-central-003.backblazeb2.com,
        bucket: restic-b2-wiki-0a1b2c3d,
      }
  backup: { schedule: 30 2 * * * }
---
apiVersion: k8up.io/v1
kind: Backup
metadata:
  name: last
  namespace: wiki
  creationTimestamp: '2030-01-10T07:00:00Z'
  ownerReferences: [{ kind: Schedule, name: hetzner }]
status:
  conditions:
    - {
        type: Completed,
        status: 'True',
        reason: Succeeded,
        lastTransitionTime: '2030-01-10T07:05:00Z',
      }
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  name: web
  namespace: wiki
  creationTimestamp: '2030-01-01T00:00:00Z'
spec:
  parentRefs: [{ name: internal, namespace: network }]
  hostnames: [wiki.int.example.org]
