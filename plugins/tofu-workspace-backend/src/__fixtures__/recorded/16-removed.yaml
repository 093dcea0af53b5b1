# The remove stage has deleted the namespace.
#
# Recorded at: 2026-12-25T10:55:12Z
# Buckets: none
# Backblaze keys: none
# DNS records: none
# State: env:/talos_wiki/state.tfstate
# Secrets: none
