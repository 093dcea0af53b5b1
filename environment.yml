# The toolchain that ./dev installs into .tools.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - nodejs=24.16.0
  - yarn=4.13.0
  # The sandbox
  - etcd=3.4.16
  - kubernetes-server=1.34.3
  - kubernetes-client=1.34.3
  - kubernetes-helm=4.2.0
  - gitea=1.25.5
  - minio-server=2025.01.20.14.49.07
  - kustomize=5.8.1
  - go-sops=3.13.1
  # Tests only
  - opentofu=1.11.5
  - postgresql=18.6
  - restic=0.18.1
