apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
  - site
components:
  - ../base
replacements:
  - source: { kind: Site, name: site-for-workspace, fieldPath: spec.state }
    targets:
      - select: { kind: TofuWorkspace, name: workspace }
        fieldPaths: [spec.state]
        options: { create: true }
  - source: { kind: Site, name: site-for-workspace, fieldPath: spec.stores }
    targets:
      - select: { kind: TofuWorkspace, name: workspace }
        fieldPaths: [spec.stores]
        options: { create: true }
  - source: { kind: Site, name: site-for-workspace, fieldPath: spec.dns }
    targets:
      - select: { kind: TofuWorkspace, name: workspace }
        fieldPaths: [spec.dns]
        options: { create: true }
