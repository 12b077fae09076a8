name: longhouse

x-longhouse: &longhouse
  build:
    context: ..
    dockerfile: deploy/Containerfile
  restart: unless-stopped
  environment:
    DATABASE_URL: postgresql://longhouse:${POSTGRES_PASSWORD:?set it in deploy/.env}@database/longhouse
    REDIS_URL: redis://redis/0
    LONGHOUSE_URL: ${LONGHOUSE_URL:?set it in deploy/.env}
    LONGHOUSE_SECRET_KEY: ${LONGHOUSE_SECRET_KEY:?set it in deploy/.env}
    LONGHOUSE_PROXIES: 172.29.80.0/24
    LONGHOUSE_HSTS: ${LONGHOUSE_HSTS:-}
    LONGHOUSE_LOG_FORMAT: json
    LONGHOUSE_EMAIL_URL: ${LONGHOUSE_EMAIL_URL:-}
    LONGHOUSE_EMAIL_FROM: ${LONGHOUSE_EMAIL_FROM:-}
    LONGHOUSE_REQUIRE_EMAIL: ${LONGHOUSE_REQUIRE_EMAIL:-}
    LONGHOUSE_METRICS_TOKEN: ${LONGHOUSE_METRICS_TOKEN:-}

x-web: &web
  <<: *longhouse
  command: [longhouse, serve, --host, 0.0.0.0, --port, "8000"]
  depends_on:
    database: { condition: service_healthy }
    redis: { condition: service_started }
  healthcheck:
    test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
    interval: 10s
    start_period: 60s

# A web process migrates the database before it is healthy.
x-background: &background
  <<: *longhouse
  depends_on:
    web1: { condition: service_healthy }

services:
  web1: *web
  web2: *web
  worker:
    <<: *background
    command: [celery, -A, config, worker, --queues, celery, --concurrency, "2"]
  bots:
    <<: *background
    command: [nice, celery, -A, config, worker, --queues, bots, --concurrency, "2"]
  reviews:
    <<: *background
    command: [nice, celery, -A, config, worker, --queues, reviews, --concurrency, "1"]
  beat:
    <<: *background
    command: [celery, -A, config, beat]
  # Hands LONGHOUSE_URL to Caddy in the one form that Caddy reads rightly, and ends.
  address:
    <<: *longhouse
    restart: "no"
    command: [longhouse, site_url, --envfile, /data/caddy.env]
    volumes: [address:/data]
  proxy:
    image: caddy:2.8
    restart: unless-stopped
    command: [caddy, run, --config, /etc/caddy/Caddyfile, --envfile, /address/caddy.env]
    depends_on:
      address: { condition: service_completed_successfully }
    ports: ["80:80", "443:443"]
    environment:
      AS_TYPED: ${LONGHOUSE_URL:-} # Not read. When it changes, Compose starts Caddy anew.
      UPSTREAMS: web1:8000 web2:8000
    volumes: [./Caddyfile:/etc/caddy/Caddyfile:ro, address:/address:ro, certificates:/data]
  database:
    image: postgres:15
    restart: unless-stopped
    command: [postgres, -c, max_connections=200]
    environment:
      POSTGRES_USER: longhouse
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in deploy/.env}
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, longhouse]
      interval: 5s
    volumes: [database:/var/lib/postgresql/data]
  redis:
    image: redis:7.0
    restart: unless-stopped
    command: [redis-server, --save, ""] # It holds nothing that must last.

networks:
  default:
    ipam:
      config: [{ subnet: 172.29.80.0/24 }]

volumes:
  address:
  certificates:
  database:
