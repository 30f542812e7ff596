# docker compose -f examples/compose.yaml up
services:
  arbiter:
    build: ..
    image: warchess-arbiter:0.4.0
    ports: ["127.0.0.1:8080:8080"]
    read_only: true
    mem_limit: 1g
    stop_grace_period: 35s
    restart: unless-stopped
