apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
# The namespace that the portal runs in. It must exist.
namespace: backstage
resources:
  - service-account.yaml
  - cluster-role.yaml
  - cluster-role-binding.yaml
