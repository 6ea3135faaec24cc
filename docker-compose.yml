# FREECELL_DOMAIN=cards.example docker compose up --build --detach
name: freecell-arena

services:
  redis:
    image: redis:8.8
    command: [redis-server, --appendonly, "yes", --appendfsync, always, --save, ""]
    volumes: [redis:/data]
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 5s
      start_period: 5m
    restart: unless-stopped

  server:
    build: .
    init: true
    env_file:
      - path: .env
        required: false
    environment:
      FREECELL_REDIS_URL: redis://redis:6379
      FREECELL_PUBLIC_URL: https://${FREECELL_DOMAIN:?set it to the domain that players will use}
      # Docker's DNS gives Caddy a server's IPv6 address as well as its IPv4 one.
      FREECELL_HOST: "::"
      # The servers publish no port, so a private address can only be Caddy's.
      FREECELL_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16,fc00::/7
      FREECELL_METRICS_HOST: 0.0.0.0
      FREECELL_METRICS_PORT: "9100"
      FREECELL_BACKUP_DIR: /data/backups
    # One volume for all replicas: they take one backup between them, and any of them can give it.
    volumes: [backups:/data]
    deploy:
      replicas: 2
    depends_on:
      redis:
        condition: service_healthy
    stop_grace_period: 30s
    restart: unless-stopped

  caddy:
    image: caddy:2
    environment:
      FREECELL_DOMAIN: ${FREECELL_DOMAIN}
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - caddy:/data
    ulimits:
      nofile: 262144
    depends_on: [server]
    restart: unless-stopped

networks:
  default:
    # Without it, every IPv6 visitor arrives from the gateway's address and shares its limits.
    enable_ipv6: true

volumes:
  redis:
  backups:
  caddy:
