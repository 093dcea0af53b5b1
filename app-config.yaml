# What every run of the portal shares. `yarn start` adds app-config.development.yaml
# and your own app-config.local.yaml; `./dev start` adds the sandbox's settings.
app:
  title: Tofu Workspace
  baseUrl: http://127.0.0.1:3000
  extensions:
    - page:catalog:
        config:
          path: /
    - catalog-filter:catalog/list:
        config:
          initialFilter: all
    - entity-card:catalog/depends-on-components: false
    - entity-card:catalog/depends-on-resources: false
    - entity-card:catalog/has-subcomponents: false

organization:
  name: Platform

backend:
  baseUrl: http://127.0.0.1:7007
  listen:
    host: 127.0.0.1
    port: 7007
  database:
    client: better-sqlite3
    connection: ':memory:'
  actions:
    pluginSources: [tofu-workspace]

auth:
  providers: {}

catalog:
  rules:
    - allow: [Component, System, Resource, Location]

permission:
  enabled: true
