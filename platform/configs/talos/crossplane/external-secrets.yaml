apiVersion: external-secrets.io/v1
kind: ClusterExternalSecret
metadata:
  name: tofu-workspace-credentials
spec:
  externalSecretName: tofu-workspace-credentials
  namespaceSelectors:
    - matchLabels:
        secrets.tofu-workspace: 'true'
  externalSecretSpec:
    refreshInterval: 1h
    secretStoreRef:
      kind: ClusterSecretStore
      name: from-site
    target:
      name: tofu-workspace-credentials
    data:
      - secretKey: s3-access-key-id
        remoteRef: { key: from-site, property: s3-access-key-id }
      - secretKey: s3-secret-access-key
        remoteRef: { key: from-site, property: s3-secret-access-key }
      - secretKey: b2-key-id
        remoteRef: { key: from-site, property: b2-key-id }
      - secretKey: b2-application-key
        remoteRef: { key: from-site, property: b2-application-key }
---
apiVersion: external-secrets.io/v1
kind: ClusterExternalSecret
metadata:
  name: netbird-credentials
spec:
  externalSecretName: netbird-credentials
  namespaceSelectors:
    - matchLabels:
        secrets.netbird: 'true'
  externalSecretSpec:
    refreshInterval: 1h
    secretStoreRef:
      kind: ClusterSecretStore
      name: from-site
    target:
      name: netbird-credentials
    data:
      - secretKey: token
        remoteRef: { key: from-site, property: token }
