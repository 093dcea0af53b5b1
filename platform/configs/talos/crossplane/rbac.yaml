# Crossplane fetches the Schedules and routes on the Composition's behalf. It
# already has its rights on Secrets, Usages and the provider's own kinds.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: tofu-workspace:aggregate-to-crossplane
  labels:
    rbac.crossplane.io/aggregate-to-crossplane: 'true'
rules:
  - apiGroups: [k8up.io]
    resources: [schedules]
    verbs: [get, list, watch]
  - apiGroups: [gateway.networking.k8s.io]
    resources: [httproutes]
    verbs: [get, list, watch]
