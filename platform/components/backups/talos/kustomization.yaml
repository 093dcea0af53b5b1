apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
  - site
components:
  - ../base
replacements:
  - source:
      kind: Site
      name: site-for-backups
      fieldPath: spec.stores.hetzner.endpoint
    targets:
      - select: { kind: Schedule, name: schedule-hetzner }
        fieldPaths: [spec.backend.s3.endpoint]
        options: { create: true }
  - source:
      kind: Site
      name: site-for-backups
      fieldPath: spec.stores.backblaze.endpoint
    targets:
      - select: { kind: Schedule, name: schedule-backblaze }
        fieldPaths: [spec.backend.s3.endpoint]
        options: { create: true }
