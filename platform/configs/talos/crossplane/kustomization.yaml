apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ../../../site/talos
  - packages.yaml
  - rbac.yaml
  - xrd-tofu-workspace.yaml
  - composition-tofu-workspace.yaml
  - external-secrets.yaml
replacements:
  - source: { kind: Site, fieldPath: spec.credentials.store }
    targets:
      - select: { kind: ClusterExternalSecret }
        fieldPaths: [spec.externalSecretSpec.secretStoreRef.name]
  - source: { kind: Site, fieldPath: spec.credentials.objectStorage }
    targets:
      - select:
          kind: ClusterExternalSecret
          name: tofu-workspace-credentials
        fieldPaths: [spec.externalSecretSpec.data.*.remoteRef.key]
  - source: { kind: Site, fieldPath: spec.credentials.netbird }
    targets:
      - select: { kind: ClusterExternalSecret, name: netbird-credentials }
        fieldPaths: [spec.externalSecretSpec.data.*.remoteRef.key]
