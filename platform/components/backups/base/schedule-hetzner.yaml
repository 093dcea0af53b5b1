apiVersion: k8up.io/v1
kind: Schedule
metadata:
  name: schedule-hetzner
  labels:
    crossplane-workspace: 'true'
spec:
  backend:
    repoPasswordSecretRef:
      name: restic-password
      key: password
    s3:
      # The app's transformer-bucket-name.yaml appends -<app>-<8 hex>.
      bucket: restic-hz
      accessKeyIDSecretRef:
        name: tofu-workspace-credentials
        key: s3-access-key-id
      secretAccessKeySecretRef:
        name: tofu-workspace-credentials
        key: s3-secret-access-key
  backup:
    schedule: '@daily-random'
  check:
    schedule: '@weekly-random'
  prune:
    schedule: '@weekly-random'
    retention:
      keepDaily: 14
      keepWeekly: 8
      keepMonthly: 12
