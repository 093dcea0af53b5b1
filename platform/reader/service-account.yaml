apiVersion: v1
kind: ServiceAccount
metadata:
  name: tofu-workspace-reader
