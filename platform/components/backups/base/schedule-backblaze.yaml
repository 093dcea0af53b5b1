apiVersion: k8up.io/v1
kind: Schedule
metadata:
  name: schedule-backblaze
  labels:
    crossplane-workspace: 'true'
spec:
  backend:
    repoPasswordSecretRef:
      name: restic-password
      key: password
    s3:
      # The app's transformer-bucket-name.yaml appends -<app>-<8 hex>.
      bucket: restic-b2
      accessKeyIDSecretRef:
        name: workspace-outputs
        key: b2_key_id
      secretAccessKeySecretRef:
        name: workspace-outputs
        key: b2_application_key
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
