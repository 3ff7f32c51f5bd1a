name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  # The runner has a Docker engine, so the shared Redis and MySQL come from Testcontainers.
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 25
          cache: maven
      - name: Install the servers that the fault tests kill
        run: conda create --yes --quiet --prefix "$RUNNER_TEMP/servers" --override-channels --channel conda-forge redis-server mysql-server mysql-client
      - name: Let Chromium make the user namespace that its sandbox needs
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      # The runner's own MySQL 8.0 is older than the service supports, so these come first.
      - run: PATH="$RUNNER_TEMP/servers/bin:$PATH" ./dev test

  compose:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    strategy:
      matrix:
        include:
          - {last: reporting-account, mysql: mysql, write: 8080, read: 8080}
          - {last: cluster-reporting-account, mysql: cluster-mysql, write: 8081, read: 8082}
    env:
      COMPOSE_PROFILES: cluster
    steps:
      - uses: actions/checkout@v4
      - name: Generate secrets
        run: |
          for name in LEADERBOARD_ADMIN_KEY REDIS_PASSWORD MYSQL_PASSWORD MYSQL_ROOT_PASSWORD REPORTING_PASSWORD; do
            echo "$name=$(openssl rand -hex 24)"
          done >>"$GITHUB_ENV"
      - name: Start the stack
        run: docker compose run --rm ${{ matrix.last }}
      - name: Submit a score, archive it and read it as an analyst
        shell: bash
        run: |
          call() {
            curl -sS --fail-with-body -X "$1" "http://127.0.0.1:$2/v1/boards/smoke$3" \
              -H "Authorization: Bearer $LEADERBOARD_ADMIN_KEY" "${@:4}"
          }
          call PUT ${{ matrix.write }} '' --json '{}'
          call POST ${{ matrix.write }} /scores --json '{"player": "ada", "score": 25}'
          call GET ${{ matrix.read }} /periods/alltime/players/ada | jq -e '.entry.rank == 1'
          call POST ${{ matrix.read }} '/periods/alltime/close?force=true'
          until call GET ${{ matrix.read }} /periods/alltime/entries | jq -e '.state == "archived"'; do sleep 1; done
          docker compose exec -T -e MYSQL_PWD="$REPORTING_PASSWORD" ${{ matrix.mysql }} \
            mysql --user=reporting -N -e 'SELECT player FROM standings' leaderboard | grep -x ada
      - if: failure()
        run: docker compose logs
