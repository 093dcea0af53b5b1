apiVersion: pkg.crossplane.io/v1
kind: Function
metadata:
  name: function-go-templating
spec:
  package: xpkg.crossplane.io/crossplane-contrib/function-go-templating:v0.12.2
---
apiVersion: pkg.crossplane.io/v1
kind: Provider
metadata:
  name: provider-opentofu
  annotations:
    # The Workspace CRD, and so every Workspace, would go with it.
    kustomize.toolkit.fluxcd.io/prune: disabled
spec:
  package: xpkg.upbound.io/upbound/provider-opentofu:v1.0.2
