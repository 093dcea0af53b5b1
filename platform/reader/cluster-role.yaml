# All that the portal may do in a cluster. Secrets are left out on purpose: any
# read verb on them, even for metadata alone, grants their data.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: tofu-workspace-reader
rules:
  - apiGroups: ['']
    resources: [namespaces]
    verbs: [get, list, watch]
  - apiGroups: [platform.kueber.eu]
    resources: [tofuworkspaces]
    verbs: [get, list, watch]
  - apiGroups: [opentofu.m.upbound.io]
    resources:
      - workspaces
      - providerconfigs
      - clusterproviderconfigs
      - providerconfigusages
    verbs: [get, list, watch]
  - apiGroups: [opentofu.upbound.io]
    resources: [workspaces, providerconfigs]
    verbs: [get, list, watch]
  - apiGroups: [protection.crossplane.io]
    resources: [usages, clusterusages]
    verbs: [get, list, watch]
  - apiGroups: [apiextensions.crossplane.io]
    resources: [usages]
    verbs: [get, list, watch]
  - apiGroups: [k8up.io]
    resources: [schedules, backups, checks, prunes, archives, restores]
    verbs: [get, list, watch]
  - apiGroups: [gateway.networking.k8s.io]
    resources: [httproutes]
    verbs: [get, list, watch]
  - apiGroups: [external-secrets.io]
    resources: [externalsecrets]
    verbs: [get, list, watch]
  - apiGroups: [kustomize.toolkit.fluxcd.io]
    resources: [kustomizations]
    verbs: [get, list, watch]
