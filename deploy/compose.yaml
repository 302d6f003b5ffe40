# Two servers behind nginx, on PostgreSQL and Redis. See docs/deploying.md.
name: dungeons

# Uploads and the secret key are in the database, so the servers need nothing else to agree.
# The health check is the image's.
x-server: &server
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  init: true
  restart: unless-stopped
  # Time to save every room and hand it over, even if the database is slow.
  stop_grace_period: 30s
  environment:
    PUBLIC_URL: ${PUBLIC_URL:?Set it in deploy/.env, as https://HOST}
    DATABASE_URL: postgres://dungeons:${POSTGRES_PASSWORD:?Set it in deploy/.env}@postgres/dungeons
    REDIS_URL: redis://redis:6379/0
    TRUSTED_PROXIES: 172.29.84.10
    METRICS_TOKEN: ${METRICS_TOKEN:-}
    EMAIL_URL: ${EMAIL_URL:-}
    EMAIL_FROM: ${EMAIL_FROM:-}
    LOG_LEVEL: ${LOG_LEVEL:-}
  volumes:
    - data:/data
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_healthy

services:
  one:
    <<: *server
    networks:
      default:
        ipv4_address: 172.29.84.11

  two:
    <<: *server
    networks:
      default:
        ipv4_address: 172.29.84.12

  proxy:
    image: nginx:1.28
    restart: unless-stopped
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./nginx/compose.conf:/etc/nginx/nginx.conf:ro
      - ./nginx/site.conf:/etc/nginx/dungeons-site.conf:ro
      - ./tls:/etc/dungeons/tls:ro
      - ./acme:/var/www/acme:ro
    ulimits:
      nofile: 65536
    networks:
      default:
        ipv4_address: 172.29.84.10

  postgres:
    image: postgres:15
    restart: unless-stopped
    stop_grace_period: 60s
    shm_size: 256mb
    environment:
      POSTGRES_USER: dungeons
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it in deploy/.env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, which stays shut while the image makes the database.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, dungeons]
      interval: 2s
      retries: 30

  redis:
    image: redis:7
    restart: unless-stopped
    # It holds nothing that has to last.
    command: [redis-server, --save, "", --appendonly, "no"]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 2s
      retries: 30

# Fixed addresses, since nginx looks a name up only once, and the servers trust only the proxy.
networks:
  default:
    # Without it, Docker relays IPv6 visitors, and the throttles see them all as one address.
    enable_ipv6: true
    ipam:
      config:
        - subnet: fd84:29:d0e5::/64
        - subnet: 172.29.84.0/24
          ip_range: 172.29.84.128/25
          gateway: 172.29.84.1

volumes:
  data:
  postgres:
