# UNTRIED: this file has never been run, for want of a Docker engine. The tests run the same
# arrangement as plain processes.
#
#   export OPERATOR_KEY=$(openssl rand -hex 24) POSTGRES_PASSWORD=$(openssl rand -hex 24)
#   export DATA_KEY=$(openssl rand -hex 32)   # keep all three
#   docker compose -f docs/deploy/compose.yaml up --build

x-node: &node
  build: { context: ../.., dockerfile: docs/deploy/Dockerfile }
  restart: unless-stopped
  stop_grace_period: 20s
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_started }
  environment:
    DATABASE_URL: postgres://riverboat:${POSTGRES_PASSWORD:?}@postgres/riverboat
    REDIS_URL: redis://redis
    OPERATOR_KEY: ${OPERATOR_KEY:?}
    DATA_KEY: ${DATA_KEY:-}
    PUBLIC_URL: ${PUBLIC_URL:-http://localhost:8080}
    TRUST_PROXY: 172.28.0.10

services:
  one: *node
  two: *node

  nginx:
    image: nginx:1.28.0
    restart: unless-stopped
    depends_on: [one, two]
    ports: ["127.0.0.1:8080:8080"]
    networks: { default: { ipv4_address: 172.28.0.10 } }
    volumes: ["./nginx.conf:/riverboat.conf:ro"]
    command:
      - sh
      - -c
      - >
        sed 's/127.0.0.1:3001/one:3000/; s/127.0.0.1:3002/two:3000/' /riverboat.conf
        > /etc/nginx/conf.d/default.conf && exec nginx -g 'daemon off;'

  postgres:
    image: postgres:15.18-bookworm
    restart: unless-stopped
    environment:
      POSTGRES_USER: riverboat
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, riverboat]
      interval: 5s

  redis:
    image: redis:7.4.5
    restart: unless-stopped
    command: [redis-server, --save, ""]

networks:
  default:
    ipam: { config: [{ subnet: 172.28.0.0/24, ip_range: 172.28.0.128/25 }] }

volumes:
  database:
