# Put PUBLIC_URL and the four secrets in a .env file beside this one, then: docker compose up --build --detach
name: luban

x-luban: &luban
  build: .
  init: true
  restart: unless-stopped
  stop_grace_period: 45s
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: [no-new-privileges:true]
  environment:
    PUBLIC_URL: ${PUBLIC_URL:?set it to the address that people open, such as https://luban.example}
    JWT_SECRET: ${JWT_SECRET:?make one with openssl rand -hex 32}
    MONGODB_URI: mongodb://luban:${MONGODB_PASSWORD:?make one with openssl rand -hex 32}@mongodb:27017/luban?replicaSet=luban
    REDIS_URL: redis://:${REDIS_PASSWORD:?make one with openssl rand -hex 32}@redis:6379
    WORKER_HEALTH_PORT: 3000
    OPS_PASSWORD: ${OPS_PASSWORD:-}
    SMTP_URL: ${SMTP_URL:-}
    CLAMD_URL: ${CLAMD_URL:-}
    MAIL_FROM: ${MAIL_FROM:-}
    VAPID_PRIVATE_KEY: ${VAPID_PRIVATE_KEY:-}
    VAPID_SUBJECT: ${VAPID_SUBJECT:-}
    WHATSAPP_TOKEN: ${WHATSAPP_TOKEN:-}
    WHATSAPP_PHONE_NUMBER_ID: ${WHATSAPP_PHONE_NUMBER_ID:-}
    WHATSAPP_APP_SECRET: ${WHATSAPP_APP_SECRET:-}
    WHATSAPP_VERIFY_TOKEN: ${WHATSAPP_VERIFY_TOKEN:-}
    WHATSAPP_API_URL: ${WHATSAPP_API_URL:-}
    TWILIO_ACCOUNT_SID: ${TWILIO_ACCOUNT_SID:-}
    TWILIO_AUTH_TOKEN: ${TWILIO_AUTH_TOKEN:-}
    TWILIO_FROM: ${TWILIO_FROM:-}
    TWILIO_API_URL: ${TWILIO_API_URL:-}
    THAWANI_SECRET_KEY: ${THAWANI_SECRET_KEY:-}
    THAWANI_PUBLISHABLE_KEY: ${THAWANI_PUBLISHABLE_KEY:-}
    THAWANI_WEBHOOK_SECRET: ${THAWANI_WEBHOOK_SECRET:-}
    THAWANI_URL: ${THAWANI_URL:-}
    MIN_FREE_DISK_MB: ${MIN_FREE_DISK_MB:-}
    S3_URL: ${S3_URL:-}
    S3_REGION: ${S3_REGION:-}
    S3_ACCESS_KEY_ID: ${S3_ACCESS_KEY_ID:-}
    S3_SECRET_ACCESS_KEY: ${S3_SECRET_ACCESS_KEY:-}
    MAP_TILE_URL: ${MAP_TILE_URL:-}
    MAP_ATTRIBUTION: ${MAP_ATTRIBUTION:-}
    TRUST_PROXY: ${TRUST_PROXY:-}
    WEBHOOKS_ALLOW_PRIVATE: ${WEBHOOKS_ALLOW_PRIVATE:-}
    LOG_LEVEL: ${LOG_LEVEL:-}
  networks: [default, stores]
  volumes:
    - files:/data
  depends_on:
    mongodb:
      condition: service_healthy
    redis:
      condition: service_healthy
  healthcheck:
    test:
      - CMD
      - node
      - --eval
      - "fetch('http://127.0.0.1:3000/health/ready').then(({ ok }) => process.exit(ok ? 0 : 1))"
    interval: 10s
    timeout: 10s
    start_period: 60s
  logging: &logging
    driver: local

services:
  api:
    <<: *luban
    command: [serve]
    # HOST and PORT say where the machine listens: by default for a TLS proxy on the same machine only.
    ports:
      - ${HOST:-127.0.0.1}:${PORT:-3000}:3000

  worker:
    <<: *luban
    command: [worker]

  mongodb:
    # MongoDB 8 fails on Linux 6.19 to 7.0.13 (SERVER-121912). There, set MONGODB_VERSION=7.0 before the first start.
    image: ${MONGODB_IMAGE:-mongo:${MONGODB_VERSION:-8.0}}
    user: mongodb
    working_dir: /data/db
    # Transactions need a replica set, even one of a single member, and a set with passwords needs a key file.
    command:
      - sh
      - -c
      - |
        [ -s member.key ] || (umask 077 && head -c 512 /dev/urandom | base64 > member.key)
        exec mongod --dbpath . --replSet luban --keyFile member.key --bind_ip_all
    environment:
      ROOT_PASSWORD: ${MONGODB_ROOT_PASSWORD:?make one with openssl rand -hex 32}
      LUBAN_PASSWORD: ${MONGODB_PASSWORD:?make one with openssl rand -hex 32}
    restart: unless-stopped
    stop_grace_period: 60s
    networks: [stores]
    volumes:
      - mongodb:/data/db
    healthcheck:
      # The first checks also form the set and add its two users, which a new server allows from inside only.
      test:
        - CMD
        - mongosh
        - --quiet
        - --eval
        - |
          if (!db.hello().setName) rs.initiate({ _id: 'luban', members: [{ _id: 0, host: 'mongodb:27017' }] });
          if (!db.hello().isWritablePrimary) quit(1);
          const [admin, luban] = [db.getSiblingDB('admin'), db.getSiblingDB('luban')];
          const pwd = process.env.ROOT_PASSWORD;
          try { admin.auth('root', pwd); } catch { admin.createUser({ user: 'root', pwd, roles: ['root'] }); admin.auth('root', pwd); }
          if (!luban.getUser('luban')) luban.createUser({ user: 'luban', pwd: process.env.LUBAN_PASSWORD, roles: ['readWrite'] });
      interval: 10s
      timeout: 10s
      start_period: 60s
    logging: *logging

  redis:
    image: redis:8
    user: redis
    # BullMQ loses jobs unless writes are logged and keys are never evicted.
    command:
      - sh
      - -c
      - exec redis-server --appendonly yes --maxmemory-policy noeviction --requirepass "$$REDISCLI_AUTH"
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?make one with openssl rand -hex 32}
    restart: unless-stopped
    networks: [stores]
    volumes:
      - redis:/data
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 10s
      timeout: 5s
      start_period: 30s
    logging: *logging

networks:
  stores:
    internal: true

volumes:
  files:
  mongodb:
  redis:
