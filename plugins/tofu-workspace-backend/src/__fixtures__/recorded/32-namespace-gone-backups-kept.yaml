# The namespace has gone. Buckets, key, record and state all remain.
#
# Recorded at: 2026-12-25T10:22:49Z
# Buckets: restic-hz-shop-0a1b2c3d (holds data), restic-b2-shop-0a1b2c3d (empty)
# Backblaze keys: restic-b2-shop-0a1b2c3d
# DNS records: shop.int.kueber.eu
# State: env:/talos_shop/state.tfstate
# Secrets: none
