# For `yarn start`. Put your cluster, Git host and catalog locations in
# app-config.local.yaml, which Git ignores; docs/contributing.md has a sample.
backend:
  cors:
    origin: http://127.0.0.1:3000
    credentials: true

auth:
  providers:
    guest: {}

portal:
  adminGroups: [user:development/guest]
