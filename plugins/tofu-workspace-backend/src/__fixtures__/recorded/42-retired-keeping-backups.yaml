# The TofuWorkspace was then deleted, with the guard on. Nothing outside was
# touched.
#
# Recorded at: 2026-12-25T10:46:08Z
# Buckets: restic-hz-photos-0a1b2c3d (holds data), restic-b2-photos-0a1b2c3d (empty)
# Backblaze keys: restic-b2-photos-0a1b2c3d
# DNS records: photos.int.kueber.eu
# State: env:/talos_photos/state.tfstate
# Secrets: netbird-credentials, tofu-encryption, tofu-workspace-credentials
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
