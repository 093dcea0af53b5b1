# An overlay that pulls in both components would otherwise hold the Site twice.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
nameSuffix: -for-backups
resources:
  - ../../../../site/talos
