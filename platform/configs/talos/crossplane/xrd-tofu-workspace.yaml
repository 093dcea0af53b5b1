apiVersion: apiextensions.crossplane.io/v2
kind: CompositeResourceDefinition
metadata:
  name: tofuworkspaces.platform.kueber.eu
  annotations:
    # Deleting this deletes every TofuWorkspace, and starts every destroy.
    kustomize.toolkit.fluxcd.io/prune: disabled
spec:
  scope: Namespaced
  group: platform.kueber.eu
  names:
    kind: TofuWorkspace
    plural: tofuworkspaces
  defaultCompositionRef:
    name: tofu-workspace
  versions:
    - name: v1alpha1
      served: true
      referenceable: true
      additionalPrinterColumns:
        - name: RETAIN-BUCKETS
          type: boolean
          jsonPath: .spec.retainBuckets
      schema:
        openAPIV3Schema:
          type: object
          description: >-
            Owns the backup buckets and internal DNS records that the Schedules
            and HTTPRoutes of its namespace declare.
          required: [spec]
          properties:
            spec:
              type: object
              required: [state, stores, dns]
              properties:
                retainBuckets:
                  type: boolean
                  default: true
                  description: >-
                    While true, OpenTofu refuses any plan that would delete a
                    bucket. Changing it has no effect once deletion has begun.
                state:
                  type: object
                  description: >-
                    Where the encrypted state is kept:
                    <bucket>/env:/<cluster>_<namespace>/<key>.
                  required: [cluster, endpoint, region, bucket]
                  properties:
                    cluster:
                      type: string
                      maxLength: 63
                      pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$'
                      x-kubernetes-validations:
                        - rule: self == oldSelf
                          message: cannot change, or the workspace would lose its state
                    endpoint:
                      type: string
                      maxLength: 270
                      pattern: '^https?://[a-z0-9.-]+(:[0-9]{1,5})?$'
                    region:
                      type: string
                      maxLength: 63
                      pattern: '^[a-z0-9-]+$'
                    bucket:
                      type: string
                      maxLength: 63
                      pattern: '^[a-z0-9][a-z0-9.-]+[a-z0-9]$'
                      x-kubernetes-validations:
                        - rule: self == oldSelf
                          message: cannot change, or the workspace would lose its state
                    key:
                      type: string
                      default: state.tfstate
                      maxLength: 128
                      pattern: '^[A-Za-z0-9][A-Za-z0-9._-]*$'
                      x-kubernetes-validations:
                        - rule: self == oldSelf
                          message: cannot change, or the workspace would lose its state
                stores:
                  type: object
                  description: >-
                    The S3 endpoints that a Schedule may name. Its endpoint
                    selects one of these and is never contacted itself.
                  required: [hetzner, backblaze]
                  properties:
                    hetzner:
                      type: object
                      required: [endpoint, region]
                      properties:
                        endpoint:
                          type: string
                          maxLength: 270
                          pattern: '^https?://[a-z0-9.-]+(:[0-9]{1,5})?$'
                        region:
                          type: string
                          maxLength: 63
                          pattern: '^[a-z0-9-]+$'
                    backblaze:
                      type: object
                      required: [endpoint]
                      properties:
                        endpoint:
                          type: string
                          maxLength: 270
                          pattern: '^https?://[a-z0-9.-]+(:[0-9]{1,5})?$'
                dns:
                  type: object
                  required: [address, zoneId]
                  properties:
                    address:
                      type: string
                      format: ipv4
                      description: What every internal hostname points at.
                    zoneId:
                      type: string
                      maxLength: 64
                      pattern: '^[A-Za-z0-9_-]+$'
                      description: The NetBird zone that holds the records.
                    managementUrl:
                      type: string
                      default: https://api.netbird.io
                      maxLength: 270
                      pattern: '^https?://[a-z0-9.-]+(:[0-9]{1,5})?$'
                    gateways:
                      type: array
                      default: [internal, envoy-internal]
                      description: Names of the Gateways that make a route internal.
                      minItems: 1
                      maxItems: 16
                      items:
                        type: string
                        maxLength: 253
