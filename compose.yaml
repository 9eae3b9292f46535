# Each part in a container of its own. Add workers with: docker compose up --scale quick-worker=3
name: sobremesa

x-part: &part
  build: .
  init: true
  restart: unless-stopped
  depends_on: [log, queue]
  environment:
    SOBREMESA_REDIS_URL: redis://log:6379
    SOBREMESA_QUEUE_URL: redis://queue:6379
    SOBREMESA_ARCHIVE_URL: /archive
  # Finished games move here after 30 days, so keep it as safe as the log.
  volumes: ["archive:/archive"]

services:
  api:
    <<: *part
    command: [api]
    ports: ["127.0.0.1:8000:8000"]
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/readyz')"]
      interval: 10s

  quick-worker:
    <<: *part
    command: [worker, --lane, quick]

  slow-worker:
    <<: *part
    command: [worker, --lane, slow]

  reserved-worker:
    <<: *part
    command: [worker, --lane, slow, --awaited-only]

  webhook-worker:
    <<: *part
    command: [worker, --lane, webhook]

  projector:
    <<: *part
    command: [projector]

  log:
    image: redis:8
    restart: unless-stopped
    command: [redis-server, --appendonly, "yes", --appendfsync, always, --save, ""]
    volumes: ["log:/data"]

  queue:
    image: redis:8
    restart: unless-stopped
    command: [redis-server, --appendonly, "no", --save, ""]

volumes:
  log:
  archive:
