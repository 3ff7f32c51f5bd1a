# The stack of ./dev up, in containers. The secrets come from .env: see docs/development.md.
name: leaderboard

x-redis: &redis
  image: redis:8
  command: [redis-server, /etc/redis.conf]
  configs: [{source: redis, target: /etc/redis.conf}]
  environment: &redis-password
    REDISCLI_AUTH: ${REDIS_PASSWORD:?set it in .env, see docs/development.md}
  healthcheck:
    test: redis-cli ping | grep -q PONG
    interval: 2s
    start_period: 5m
  restart: unless-stopped

x-cluster-node: &cluster-node
  <<: *redis
  profiles: [cluster]
  command: [redis-server, /etc/redis.conf, --cluster-enabled, "yes", --cluster-node-timeout, "5000"]

x-mysql: &mysql
  image: mysql:8.4
  command: [--innodb-buffer-pool-size=1G, --innodb-redo-log-capacity=1G, --skip-log-bin]
  environment:
    MYSQL_DATABASE: leaderboard
    MYSQL_USER: leaderboard
    MYSQL_PASSWORD: ${MYSQL_PASSWORD:?set it in .env, see docs/development.md}
    MYSQL_ROOT_PASSWORD: ${MYSQL_ROOT_PASSWORD:?set it in .env, see docs/development.md}
  healthcheck:
    # Over TCP, which the image's temporary set-up server does not offer.
    test: mysqladmin ping --host=127.0.0.1 --silent
    interval: 2s
    start_period: 5m
  stop_grace_period: 1m
  restart: unless-stopped

x-service: &service
  build: .
  read_only: true
  # Uploads and sorts wait here. A tmpfs would keep them in memory.
  volumes: [/tmp]
  # Passes on LEADERBOARD_KEYS_* and any other setting.
  env_file: [{path: .env, required: false}]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  stop_grace_period: 1m
  restart: unless-stopped

x-service-environment: &service-environment
  LEADERBOARD_ADMIN_KEY: ${LEADERBOARD_ADMIN_KEY:?set it in .env, see docs/development.md}
  # These are in .env for Compose and the other containers.
  SERVER_PORT: 8080
  MYSQL_ROOT_PASSWORD: ""
  REPORTING_PASSWORD: ""
  SPRING_DATASOURCE_USERNAME: leaderboard
  SPRING_DATASOURCE_PASSWORD: ${MYSQL_PASSWORD:?}

x-cluster-service: &cluster-service
  <<: *service
  profiles: [cluster]
  networks: [default, cluster]
  environment:
    <<: *service-environment
    LEADERBOARD_REDIS_URL: redis-cluster://:${REDIS_PASSWORD:?}@redis-1:6379,redis-2:6379,redis-3:6379
    SPRING_DATASOURCE_URL: jdbc:mysql://cluster-mysql/leaderboard
  depends_on:
    cluster-create: {condition: service_completed_successfully}
    cluster-mysql: {condition: service_healthy}

# Runs once the service has created the views that the account may read.
x-reporting-account: &reporting-account
  image: mysql:8.4
  volumes: ["./db/reporting-account.sql:/reporting-account.sql:ro"]
  entrypoint:
    - sh
    - -c
    - >-
      { cat /reporting-account.sql; echo "ALTER USER reporting IDENTIFIED BY '$$REPORTING_PASSWORD' ACCOUNT UNLOCK;"; }
      | mysql --user=root leaderboard

x-reporting-environment: &reporting-environment
  MYSQL_PWD: ${MYSQL_ROOT_PASSWORD:?}
  REPORTING_PASSWORD: ${REPORTING_PASSWORD:?set it in .env, see docs/development.md}

services:
  redis:
    <<: *redis
    volumes: ["redis:/data"]
  mysql:
    <<: *mysql
    ports: ["127.0.0.1:${MYSQL_PORT:-3307}:3306"]
    volumes: ["mysql:/var/lib/mysql"]
  service:
    <<: *service
    ports: ["127.0.0.1:${SERVER_PORT:-8080}:8080"]
    environment:
      <<: *service-environment
      LEADERBOARD_REDIS_URL: redis://:${REDIS_PASSWORD:?}@redis:6379
      SPRING_DATASOURCE_URL: jdbc:mysql://mysql/leaderboard
    depends_on:
      redis: {condition: service_healthy}
      mysql: {condition: service_healthy}
  reporting-account:
    <<: *reporting-account
    environment: {<<: *reporting-environment, MYSQL_HOST: mysql}
    depends_on:
      service: {condition: service_healthy}

  # The cluster profile: a second stack with its own data. Nodes know each other by address, so these are fixed.
  redis-1:
    <<: *cluster-node
    networks: {cluster: {ipv4_address: 172.29.77.11}}
    volumes: ["redis-1:/data"]
  redis-2:
    <<: *cluster-node
    networks: {cluster: {ipv4_address: 172.29.77.12}}
    volumes: ["redis-2:/data"]
  redis-3:
    <<: *cluster-node
    networks: {cluster: {ipv4_address: 172.29.77.13}}
    volumes: ["redis-3:/data"]
  redis-4:
    <<: *cluster-node
    networks: {cluster: {ipv4_address: 172.29.77.14}}
    volumes: ["redis-4:/data"]
  redis-5:
    <<: *cluster-node
    networks: {cluster: {ipv4_address: 172.29.77.15}}
    volumes: ["redis-5:/data"]
  redis-6:
    <<: *cluster-node
    networks: {cluster: {ipv4_address: 172.29.77.16}}
    volumes: ["redis-6:/data"]
  cluster-create:
    image: redis:8
    profiles: [cluster]
    networks: [cluster]
    environment: *redis-password
    entrypoint:
      - bash
      - -ec
      - |
        if redis-cli -h redis-1 cluster info | grep -q cluster_slots_assigned:0; then
          redis-cli --cluster create 172.29.77.1{1..6}:6379 --cluster-replicas 1 --cluster-yes
        fi
        for node in redis-{1..6}; do
          until redis-cli -h $$node cluster info | grep -q cluster_state:ok; do sleep 1; done
        done
    depends_on:
      redis-1: {condition: service_healthy}
      redis-2: {condition: service_healthy}
      redis-3: {condition: service_healthy}
      redis-4: {condition: service_healthy}
      redis-5: {condition: service_healthy}
      redis-6: {condition: service_healthy}
  cluster-mysql:
    <<: *mysql
    profiles: [cluster]
    ports: ["127.0.0.1:${CLUSTER_MYSQL_PORT:-3308}:3306"]
    volumes: ["cluster-mysql:/var/lib/mysql"]
  cluster-service-1:
    <<: *cluster-service
    ports: ["127.0.0.1:${CLUSTER_PORT_1:-8081}:8080"]
  cluster-service-2:
    <<: *cluster-service
    ports: ["127.0.0.1:${CLUSTER_PORT_2:-8082}:8080"]
  cluster-reporting-account:
    <<: *reporting-account
    profiles: [cluster]
    environment: {<<: *reporting-environment, MYSQL_HOST: cluster-mysql}
    depends_on:
      cluster-service-1: {condition: service_healthy}
      cluster-service-2: {condition: service_healthy}

configs:
  redis:
    content: |
      requirepass ${REDIS_PASSWORD:?}
      masterauth ${REDIS_PASSWORD:?}
      appendonly yes
      appendfsync always
      maxmemory-policy noeviction
      save ""

networks:
  cluster:
    ipam:
      config: [{subnet: 172.29.77.0/24, ip_range: 172.29.77.128/25}]

volumes:
  redis:
  mysql:
  cluster-mysql:
  redis-1:
  redis-2:
  redis-3:
  redis-4:
  redis-5:
  redis-6:
