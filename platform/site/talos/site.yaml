# Every value that differs from one installation to the next. Kustomize copies
# them into the components and drops this object: it never reaches a cluster.
apiVersion: platform.kueber.eu/v1alpha1
kind: Site
metadata:
  name: site
  annotations:
    config.kubernetes.io/local-config: 'true'
spec:
  state:
    # Part of every state path: clusters that share a bucket need different names.
    cluster: talos
    endpoint: https://fsn1.your-objectstorage.com
    region: fsn1
    # Create this bucket yourself; no workspace owns it.
    bucket: crossplane-talos-workspaces-example
    key: state.tfstate
  stores:
    hetzner:
      endpoint: https://fsn1.your-objectstorage.com
      region: fsn1
    backblaze:
      endpoint: https://s3.eu-central-003.backblazeb2.com
  dns:
    address: 192.168.105.151
    zoneId: example-zone-id
    managementUrl: https://api.netbird.io
    # A route is internal when one of its parents is a Gateway of such a name.
    gateways:
      - internal
      - envoy-internal
  credentials:
    # The ClusterSecretStore, and the names of two entries in it.
    store: platform
    objectStorage: tofu-workspace
    netbird: netbird
