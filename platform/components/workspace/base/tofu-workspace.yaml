apiVersion: platform.kueber.eu/v1alpha1
kind: TofuWorkspace
metadata:
  name: workspace
spec:
  retainBuckets: true
