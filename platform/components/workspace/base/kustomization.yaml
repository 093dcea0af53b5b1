apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
  - tofu-workspace.yaml
patches:
  # External Secrets delivers the credentials to namespaces with these labels.
  - target:
      kind: Namespace
    patch: |
      apiVersion: v1
      kind: Namespace
      metadata:
        name: any
        labels:
          secrets.tofu-workspace: "true"
          secrets.netbird: "true"
