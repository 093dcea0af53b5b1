# Both buckets were emptied, and the provider finished by itself. This key may
# delete buckets.
#
# Recorded at: 2026-12-25T10:07:14Z
# Buckets: none
# Backblaze keys: none
# DNS records: none
# State: none
# Secrets: netbird-credentials, tofu-encryption, tofu-workspace-credentials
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
