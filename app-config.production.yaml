# For the built portal, on top of app-config.yaml. Add your sign-in provider, your
# `kubernetes:` and `integrations:` blocks and your catalog locations.
app:
  baseUrl: ${PORTAL_URL}

backend:
  baseUrl: ${PORTAL_URL}
  listen:
    host: ${LISTEN_HOST:-0.0.0.0}
    port: ${LISTEN_PORT:-7007}
  database:
    client: pg
    connection:
      host: ${POSTGRES_HOST}
      port: ${POSTGRES_PORT}
      user: ${POSTGRES_USER}
      password: ${POSTGRES_PASSWORD}
