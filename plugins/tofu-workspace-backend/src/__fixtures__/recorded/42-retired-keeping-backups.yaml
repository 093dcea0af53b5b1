# The TofuWorkspace was then deleted, with the guard on. Nothing outside was
# touched.
#
# Recorded at: 2026-12-25T10:03:48Z
# Buckets: restic-hz-photos-0a1b2c3d (holds data), restic-b2-photos-0a1b2c3d (empty)
# Backblaze keys: restic-b2-photos-0a1b2c3d
# DNS records: photos.int.kueber.eu
# State: env:/talos_photos/state.tfstate
# Secrets: netbird-credentials, tofu-encryption, tofu-workspace-credentials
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
apiVersion: k8up.io/v1
kind: Schedule
metadata:
  creationTimestamp: '2026-12-25T10:01:14Z'
  generation: 1
  labels:
    crossplane-workspace: 'true'
  name: schedule-backblaze
  namespace: photos
  resourceVersion: '959'
  uid: 16567d07-f1f3-40b4-a436-27e4bcc9efe9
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
