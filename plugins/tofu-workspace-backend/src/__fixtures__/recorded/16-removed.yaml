# The remove stage has deleted the namespace.
#
# Recorded at: 2026-12-25T10:01:01Z
# Buckets: none
# Backblaze keys: none
# DNS records: none
# State: none
# Secrets: none
