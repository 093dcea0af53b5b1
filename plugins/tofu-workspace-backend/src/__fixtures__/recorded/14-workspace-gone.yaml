# A person has deleted the Backblaze bucket, and the Workspace has gone.
#
# Recorded at: 2026-12-25T10:54:10Z
# Buckets: none
# Backblaze keys: none
# DNS records: none
# State: none
# Secrets: netbird-credentials, tofu-encryption, tofu-workspace-credentials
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
