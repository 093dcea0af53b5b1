apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata:
  name: tofu-workspace
  annotations:
    # The template is full of dollar signs that are not Flux's variables.
    kustomize.toolkit.fluxcd.io/substitute: disabled
spec:
  compositeTypeRef:
    apiVersion: platform.kueber.eu/v1alpha1
    kind: TofuWorkspace
  mode: Pipeline
  pipeline:
    - step: render
      functionRef:
        name: function-go-templating
      input:
        apiVersion: gotemplating.fn.crossplane.io/v1beta1
        kind: GoTemplate
        source: Inline
        inline:
          # Plain Sprig and literal annotations only: the sandbox and the tests
          # render this with Helm's engine.
          #
          # Input that cannot be trusted or understood calls `fail`. Crossplane
          # then leaves the Workspace as it is, whereas skipping a Schedule would
          # ask OpenTofu to delete its bucket.
          template: |
            {{- $xr := .observed.composite.resource }}
            {{- $namespace := $xr.metadata.namespace }}
            {{- $state := $xr.spec.state }}
            {{- $stores := $xr.spec.stores }}
            {{- $dns := $xr.spec.dns }}

            {{- /* A second one would share the state of the first. */}}
            {{- if ne $xr.metadata.name "workspace" }}
              {{- fail "a namespace has one TofuWorkspace, and it must be named workspace" }}
            {{- end }}
            {{- range list $state.cluster $state.endpoint $state.region $state.bucket $state.key $stores.hetzner.endpoint $stores.hetzner.region $dns.address $dns.zoneId $dns.managementUrl }}
              {{- if not (regexMatch "^[A-Za-z0-9:/._-]+$" (. | default "")) }}
                {{- fail "a value under spec.state, spec.stores or spec.dns is missing or has a character that is not allowed" }}
              {{- end }}
            {{- end }}

            {{- /* The first pass has fetched nothing, so it must not lift the guard. */}}
            {{- $fetched := .requiredResources | default .extraResources | default dict }}
            {{- $settled := and (hasKey $fetched "schedules") (hasKey $fetched "routes") }}
            {{- $guard := not (and $settled (eq (toString $xr.spec.retainBuckets) "false")) }}

            {{- $hetznerHost := regexReplaceAll "^https?://" $stores.hetzner.endpoint "" }}
            {{- $backblazeHost := regexReplaceAll "^https?://" $stores.backblaze.endpoint "" }}
            {{- $hetznerBuckets := dict }}
            {{- $backblazeBuckets := dict }}
            {{- $keyOutputs := dict }}
            {{- range (get $fetched "schedules" | default dict).items }}
              {{- $schedule := .resource }}
              {{- /* Label selectors match across the whole cluster. */}}
              {{- if eq $schedule.metadata.namespace $namespace }}
                {{- $name := $schedule.metadata.name }}
                {{- $s3 := dig "spec" "backend" "s3" dict $schedule }}
                {{- /* k8up reads name/prefix as a folder inside the bucket. */}}
                {{- $bucket := get $s3 "bucket" | splitList "/" | first }}
                {{- if not (regexMatch "^[a-z0-9][a-z0-9-]{1,61}[a-z0-9]$" $bucket) }}
                  {{- fail (printf "Schedule %s: spec.backend.s3.bucket must be 3 to 63 lower-case letters, digits and hyphens" $name) }}
                {{- end }}
                {{- $host := regexReplaceAll "^https?://|/+$" (get $s3 "endpoint" | lower) "" }}
                {{- $readsOutputs := eq (dig "accessKeyIDSecretRef" "name" "" $s3) "workspace-outputs" }}
                {{- /* Where one server plays both stores, the Schedule's key tells them apart. */}}
                {{- if and (eq $host $backblazeHost) (or $readsOutputs (ne $host $hetznerHost)) }}
                  {{- $_ := set $backblazeBuckets $bucket true }}
                  {{- /* The Schedule names the keys of workspace-outputs that it reads. */}}
                  {{- range $field, $attribute := dict "accessKeyIDSecretRef" "application_key_id" "secretAccessKeySecretRef" "application_key" }}
                    {{- if eq (dig $field "name" "" $s3) "workspace-outputs" }}
                      {{- $output := dig $field "key" "" $s3 }}
                      {{- $value := printf "b2_application_key.backup[%q].%s" $bucket $attribute }}
                      {{- if not (regexMatch "^b2_[a-z0-9_]{1,60}$" $output) }}
                        {{- fail (printf "Schedule %s: a key of workspace-outputs must be b2_ followed by lower-case letters, digits and underscores" $name) }}
                      {{- end }}
                      {{- if ne (get $keyOutputs $output | default $value) $value }}
                        {{- fail (printf "Schedule %s: key %s of workspace-outputs already holds another value" $name $output) }}
                      {{- end }}
                      {{- $_ := set $keyOutputs $output $value }}
                    {{- end }}
                  {{- end }}
                {{- else if eq $host $hetznerHost }}
                  {{- $_ := set $hetznerBuckets $bucket true }}
                {{- else }}
                  {{- fail (printf "Schedule %s: spec.backend.s3.endpoint is neither of the endpoints in spec.stores" $name) }}
                {{- end }}
              {{- end }}
            {{- end }}

            {{- $hostnames := dict }}
            {{- range (get $fetched "routes" | default dict).items }}
              {{- $route := .resource }}
              {{- if eq $route.metadata.namespace $namespace }}
                {{- $internal := false }}
                {{- range $route.spec.parentRefs }}
                  {{- if and (eq (.kind | default "Gateway") "Gateway") (has .name $dns.gateways) }}
                    {{- $internal = true }}
                  {{- end }}
                {{- end }}
                {{- if $internal }}
                  {{- range $route.spec.hostnames }}
                    {{- if not (regexMatch "^([*][.])?[a-z0-9]([a-z0-9.-]*[a-z0-9])?$" .) }}
                      {{- fail (printf "HTTPRoute %s: a hostname is not a DNS name" $route.metadata.name) }}
                    {{- end }}
                    {{- $_ := set $hostnames . true }}
                  {{- end }}
                {{- end }}
              {{- end }}
            {{- end }}

            {{- /* The provider counts the users of a ProviderConfig by its name alone, across namespaces, in a label of at most 63 characters. */}}
            {{- $config := printf "tofu-%s" $namespace }}
            {{- if gt (len $config) 63 }}
              {{- $config = printf "%s-%s" (trunc 54 $config) (sha256sum $namespace | trunc 8) }}
            {{- end }}

            {{- $ready := dict }}
            {{- range $name, $composed := .observed.resources }}
              {{- range dig "resource" "status" "conditions" list $composed }}
                {{- if and (eq .type "Ready") (eq .status "True") }}
                  {{- $_ := set $ready $name "True" }}
                {{- end }}
              {{- end }}
            {{- end }}
            ---
            apiVersion: meta.gotemplating.fn.crossplane.io/v1alpha1
            kind: ExtraResources
            requirements:
              schedules:
                apiVersion: k8up.io/v1
                kind: Schedule
                matchLabels:
                  crossplane-workspace: "true"
              routes:
                apiVersion: gateway.networking.k8s.io/v1
                kind: HTTPRoute
                matchLabels: {}
            ---
            apiVersion: opentofu.m.upbound.io/v1beta1
            kind: ProviderConfig
            metadata:
              name: {{ quote $config }}
              annotations:
                gotemplating.fn.crossplane.io/composition-resource-name: provider-config
                gotemplating.fn.crossplane.io/ready: "True"
            spec:
              configuration: |
                variable "passphrase" {
                  type      = string
                  sensitive = true
                }

                terraform {
                  backend "s3" {
                    bucket    = {{ quote $state.bucket }}
                    key       = {{ quote $state.key }}
                    region    = {{ quote $state.region }}
                    endpoints = { s3 = {{ quote $state.endpoint }} }

                    use_path_style              = true
                    use_lockfile                = true
                    skip_credentials_validation = true
                    skip_metadata_api_check     = true
                    skip_region_validation      = true
                    skip_requesting_account_id  = true
                    skip_s3_checksum            = true
                  }

                  encryption {
                    key_provider "pbkdf2" "state" {
                      passphrase = var.passphrase
                    }
                    method "aes_gcm" "state" {
                      keys = key_provider.pbkdf2.state
                    }
                    state {
                      method   = method.aes_gcm.state
                      enforced = true
                    }
                  }
                }

                provider "minio" {
                  minio_server   = {{ quote $hetznerHost }}
                  minio_region   = {{ quote $stores.hetzner.region }}
                  minio_ssl      = {{ hasPrefix "https://" $stores.hetzner.endpoint }}
                  s3_compat_mode = true
                }

                provider "b2" {}

                provider "netbird" {
                  management_url = {{ quote $dns.managementUrl }}
                }
            ---
            apiVersion: opentofu.m.upbound.io/v1beta1
            kind: Workspace
            metadata:
              name: workspace
              annotations:
                gotemplating.fn.crossplane.io/composition-resource-name: workspace
                gotemplating.fn.crossplane.io/ready: {{ get $ready "workspace" | default "False" | quote }}
                # Names the state. Neither part can contain an underscore.
                crossplane.io/external-name: {{ printf "%s_%s" $state.cluster $namespace | quote }}
            spec:
              providerConfigRef:
                kind: ProviderConfig
                name: {{ quote $config }}
              writeConnectionSecretToRef:
                name: workspace-outputs
              forProvider:
                source: Inline
                env:
                  - name: TF_VAR_passphrase
                    secretKeyRef: { name: tofu-encryption, key: passphrase }
                  - name: AWS_ACCESS_KEY_ID
                    secretKeyRef: { name: tofu-workspace-credentials, key: s3-access-key-id }
                  - name: AWS_SECRET_ACCESS_KEY
                    secretKeyRef: { name: tofu-workspace-credentials, key: s3-secret-access-key }
                  - name: MINIO_USER
                    secretKeyRef: { name: tofu-workspace-credentials, key: s3-access-key-id }
                  - name: MINIO_PASSWORD
                    secretKeyRef: { name: tofu-workspace-credentials, key: s3-secret-access-key }
                  - name: B2_APPLICATION_KEY_ID
                    secretKeyRef: { name: tofu-workspace-credentials, key: b2-key-id }
                  - name: B2_APPLICATION_KEY
                    secretKeyRef: { name: tofu-workspace-credentials, key: b2-application-key }
                  - name: NB_PAT
                    secretKeyRef: { name: netbird-credentials, key: token }
                # prevent_destroy disappears with its block. So the blocks are always
                # there, under the same labels, and only their for_each keys change.
                module: |
                  terraform {
                    required_providers {
                      minio   = { source = "aminueza/minio", version = "3.40.1" }
                      b2      = { source = "Backblaze/b2", version = "0.13.0" }
                      netbird = { source = "registry.terraform.io/netbirdio/netbird", version = "0.0.10" }
                    }
                  }

                  locals {
                    hetzner_buckets = {
                      {{- range $bucket, $_ := $hetznerBuckets }}
                      {{ quote $bucket }} = {}
                      {{- end }}
                    }
                    backblaze_buckets = {
                      {{- range $bucket, $_ := $backblazeBuckets }}
                      {{ quote $bucket }} = {}
                      {{- end }}
                    }
                    hostnames = {
                      {{- range $hostname, $_ := $hostnames }}
                      {{ quote $hostname }} = {}
                      {{- end }}
                    }
                  }

                  resource "minio_s3_bucket" "backup" {
                    for_each = local.hetzner_buckets
                    bucket   = each.key

                    lifecycle {
                      prevent_destroy = {{ $guard }}
                    }
                  }

                  resource "b2_bucket" "backup" {
                    for_each    = local.backblaze_buckets
                    bucket_name = each.key
                    bucket_type = "allPrivate"

                    # Over S3, what restic prunes is only hidden, and still billed.
                    lifecycle_rules {
                      file_name_prefix             = ""
                      days_from_hiding_to_deleting = 30
                    }

                    lifecycle {
                      prevent_destroy = {{ $guard }}
                    }
                  }

                  resource "b2_application_key" "backup" {
                    for_each     = local.backblaze_buckets
                    key_name     = each.key
                    bucket_ids   = [b2_bucket.backup[each.key].bucket_id]
                    capabilities = ["listBuckets", "readBuckets", "listFiles", "readFiles", "writeFiles", "deleteFiles"]
                  }

                  resource "netbird_dns_record" "internal" {
                    for_each = local.hostnames
                    zone_id  = {{ quote $dns.zoneId }}
                    name     = each.key
                    type     = "A"
                    content  = {{ quote $dns.address }}
                  }

                  # Without any output, a Workspace that owns nothing never becomes ready.
                  output "namespace" {
                    value = {{ quote $namespace }}
                  }
                  {{- range $output, $value := $keyOutputs }}

                  output {{ quote $output }} {
                    value     = {{ $value }}
                    sensitive = true
                  }
                  {{- end }}
            {{- $needs := dict "provider-config" (list "opentofu.m.upbound.io/v1beta1" "ProviderConfig" $config) }}
            {{- range list "tofu-encryption" "tofu-workspace-credentials" "netbird-credentials" }}
              {{- $_ := set $needs . (list "v1" "Secret" .) }}
            {{- end }}
            {{- range $name, $of := $needs }}
            ---
            apiVersion: protection.crossplane.io/v1beta1
            kind: Usage
            metadata:
              name: workspace-uses-{{ $name }}
              annotations:
                gotemplating.fn.crossplane.io/composition-resource-name: uses-{{ $name }}
                gotemplating.fn.crossplane.io/ready: {{ get $ready (printf "uses-%s" $name) | default "False" | quote }}
            spec:
              # Never for a Secret: a deletion refused long ago, even as a dry run,
              # would take the passphrase away from a state that is being kept.
              replayDeletion: {{ ne (index $of 1) "Secret" }}
              of:
                apiVersion: {{ index $of 0 }}
                kind: {{ index $of 1 }}
                resourceRef:
                  name: {{ index $of 2 | quote }}
              by:
                apiVersion: opentofu.m.upbound.io/v1beta1
                kind: Workspace
                resourceRef:
                  name: workspace
            {{- end }}
