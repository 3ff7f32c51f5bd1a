# shellcheck shell=bash disable=SC2154
# One stack: Redis, MySQL and the service. Its ports share a prefix: MySQL's ends in 0, those of Redis in 1 to 6.

services=()

# secret NAME: prints a secret, which is generated on first use.
secret() {
  local file=$home/secrets/$1
  [[ -s $file ]] || od -An -N24 -tx1 /dev/urandom | tr -d ' \n' >"$file"
  cat "$file"
}

sql() {
  "$(program mysql mariadb)" --defaults-file="$home/secrets/client.cnf" --host=127.0.0.1 --port="${prefix}0" "$@"
}

redis() {
  REDISCLI_AUTH=$(secret redis) "$(program redis-cli valkey-cli)" -c -h 127.0.0.1 -p "${prefix}1" "$@"
}

http() { curl --disable --silent --show-error --noproxy '*' --fail-with-body "$@"; }

# Points sql and redis at the stack that runs in $home.
attach() {
  if [[ ! -s $home/port-prefix ]] || flock --shared --nonblock "$home/lock" true; then
    die "no stack runs in $home; start one with ./dev up, or set DEV_HOME"
  fi
  prefix=$(<"$home/port-prefix")
}

# Keeps the last run's ports if they are free. A cluster node also listens 10000 above its port.
choose_ports() {
  local port
  prefix=$(cat "$home/port-prefix" 2>/dev/null) || prefix=$((1000 + RANDOM % 1000))
  for port in "$prefix"{0..6} "$((prefix + 1000))"{1..6}; do
    if busy "$port" || [[ " ${ports[*]} " == *" $port "* ]]; then
      rm -f "$home/port-prefix"
      choose_ports
      return
    fi
  done
  echo "$prefix" >"$home/port-prefix"
}

# The service runs from a copy of the jar, which a later build cannot change under it.
build() {
  local target=leaderboard-api/target sources=(pom.xml db/migration leaderboard-{core,shard,archive,service,api}/{pom.xml,src/main})
  flock 8
  if [[ ! -e $target/leaderboard.jar || ! -e $target/built || $(find "${sources[@]}" -newer $target/built) ]]; then
    say "Building"
    mkdir -p $target
    touch $target/building
    step build mvn -B -q -Dquick -DskipTests -pl leaderboard-api -am package
    mv $target/building $target/built
  fi
  cp $target/leaderboard.jar "$home/leaderboard.jar"
} 8<"$root"

redis_says() { [[ $(redis -p "$prefix$1" "${@:3}") == *$2* ]]; }

# start_redis NODE [OPTION...]
start_redis() {
  local folder=$data/redis-$1
  mkdir -p "$folder"
  if [[ -e $folder/nodes.conf ]]; then
    sed -Ei "s/:[0-9]{4}([1-6])@[0-9]{4}/:$prefix\1@$((prefix + 1000))/" "$folder/nodes.conf"
  fi
  printf '%s %s\n' requirepass "$(secret redis)" masterauth "$(secret redis)" >"$folder/redis.conf"
  launch "redis-$1" "$(program redis-server valkey-server)" "$folder/redis.conf" --dir "$folder" \
    --bind 127.0.0.1 --port "$prefix$1" --appendonly yes --appendfsync always --save '' \
    --maxmemory-policy noeviction "${@:2}"
  nodes[$1]=$!
  await "redis-$1" $! redis_says "$1" PONG PING
}

start_single() {
  start_redis 1
  LEADERBOARD_REDIS_URL=redis://:$(secret redis)@127.0.0.1:${prefix}1
}

start_cluster() {
  local node addresses=("127.0.0.1:$prefix"{1..6})
  for node in {1..6}; do
    start_redis "$node" --cluster-enabled yes --cluster-node-timeout 5000 --repl-diskless-sync-delay 0
  done
  if redis_says 1 cluster_slots_assigned:0 CLUSTER INFO; then
    redis --cluster create "${addresses[@]}" --cluster-replicas 1 --cluster-yes >>"$home/logs/cluster.log" || failed cluster
  fi
  for node in {1..6}; do
    await "redis-$node" "${nodes[node]}" redis_says "$node" cluster_state:ok CLUSTER INFO
  done
  LEADERBOARD_REDIS_URL=redis-cluster://:$(secret redis)@$(IFS=, && echo "${addresses[*]}")
}

start_mysql() {
  local server initialise options
  # A starting server deletes the temporary tables that it finds, so it must not share /tmp with another.
  local -x TMPDIR=$data
  server=("$(realpath "$(program mysqld mariadbd)")" --no-defaults --user="$(id -un)")
  if [[ $("${server[0]}" --version) == *MariaDB* ]]; then
    initialise=(mariadb-install-db --no-defaults --skip-test-db) options=(--innodb-log-file-size=1G)
  else
    initialise=("${server[@]}" --initialize-insecure) options=(--innodb-redo-log-capacity=1G --loose-mysqlx=OFF)
  fi
  if [[ ! -d $data/mysql ]]; then
    rm -rf "$data/mysql.new"
    step mysql "${initialise[@]}" --datadir="$data/mysql.new"
    mv "$data/mysql.new" "$data/mysql"
  fi
  cat >"$home/secrets/accounts.sql" <<SQL
CREATE DATABASE IF NOT EXISTS leaderboard CHARACTER SET utf8mb4;
CREATE USER IF NOT EXISTS leaderboard IDENTIFIED BY '$(secret mysql-service)';
GRANT ALL ON leaderboard.* TO leaderboard;
CREATE USER IF NOT EXISTS dev IDENTIFIED BY '$(secret mysql-dev)';
GRANT ALL ON *.* TO dev WITH GRANT OPTION;
SQL
  printf '%s\n' '[mysql]' user=dev "password=$(secret mysql-dev)" database=leaderboard default-character-set=utf8mb4 \
    >"$home/secrets/client.cnf"
  # The socket is relative to the data folder, since its path may not exceed about 100 bytes.
  # --skip-name-resolve keeps root@localhost, which has no password, off TCP.
  launch mysql "${server[@]}" "${options[@]}" --datadir="$data/mysql" --init-file="$home/secrets/accounts.sql" \
    --bind-address=127.0.0.1 --port="${prefix}0" --socket=mysql.sock --skip-name-resolve \
    --innodb-buffer-pool-size=1G --innodb-flush-log-at-trx-commit=1 --skip-log-bin --performance-schema=OFF
  await mysql $! sql -e 'SELECT 1'
}

start_services() {
  local port
  export LEADERBOARD_REDIS_URL LEADERBOARD_ADMIN_KEY SPRING_DATASOURCE_PASSWORD
  export SERVER_ADDRESS=127.0.0.1 SPRING_DATASOURCE_USERNAME=leaderboard
  export SPRING_DATASOURCE_URL="jdbc:mysql://127.0.0.1:${prefix}0/leaderboard?sslMode=DISABLED&allowPublicKeyRetrieval=true"
  SPRING_DATASOURCE_PASSWORD=$(secret mysql-service)
  for port in "${ports[@]}"; do
    SERVER_PORT=$port launch "service-$port" java @jvm.options -jar "$home/leaderboard.jar"
    services[port]=$!
  done
  for port in "${ports[@]}"; do
    await "service-$port" "${services[port]}" http -m 5 "http://127.0.0.1:$port/actuator/health/readiness"
  done
}

# stack_up [--cluster]: returns once everything is ready.
stack_up() {
  local mode port=${SERVER_PORT:-8080}
  if [[ ! $port =~ ^[1-9][0-9]{0,4}$ ]] || ((port > 65534)); then die "SERVER_PORT must be 1 to 65534, not $port"; fi
  case $* in
    '') mode=single ports=("$port") ;;
    --cluster) mode=cluster ports=("$port" $((port + 1))) ;;
    *) die "unknown option: $*. The only one is --cluster" ;;
  esac
  url=http://127.0.0.1:$port
  need_stack

  # Each mode has its own data, since a MySQL catalogue belongs with the Redis that holds its boards.
  data=$home/$mode
  mkdir -p "$home"
  exec 9>"$home/lock"
  flock --wait 2 9 || die "a stack already runs in $home; stop it, or set another DEV_HOME and SERVER_PORT"
  for port in "${ports[@]}"; do
    if busy "$port"; then die "port $port is in use; stop what listens there, or set another SERVER_PORT"; fi
  done
  install -d -m 700 "$home/logs" "$home/secrets" "$data"
  trap stop_all EXIT
  trap 'exit 0' INT TERM HUP

  build
  umask 077
  key_note="as set in LEADERBOARD_ADMIN_KEY"
  if [[ -z ${LEADERBOARD_ADMIN_KEY:-} ]]; then LEADERBOARD_ADMIN_KEY=$(secret admin-key) key_note=$LEADERBOARD_ADMIN_KEY; fi
  say "Starting Redis, MySQL and the service"
  choose_ports
  "start_$mode"
  start_mysql
  start_services
  # Only now do the views exist that the account may read.
  sql --batch <db/reporting-account.sql
  sql --batch <<<"ALTER USER reporting IDENTIFIED BY '$(secret mysql-reporting)' ACCOUNT UNLOCK"
}

# Stays until told to stop. A store that is killed does not end the stack, so that failures can be tried out.
serve() {
  echo
  printf 'Service    http://127.0.0.1:%s\n' "${ports[@]}"
  cat <<INFO
Console    $url/
Admin key  $key_note
Reporting  mysql://reporting@127.0.0.1:${prefix}0/leaderboard, password in $home/secrets/mysql-reporting
Logs       $home/logs
Ready. Ctrl-C stops everything.
INFO
  wait "${services[@]}" || true
  failed "service-${ports[0]}" "has exited"
}
