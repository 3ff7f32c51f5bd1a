# shellcheck shell=bash disable=SC2154
# Fills the board "demo" through the API, as any backend could.

# board METHOD PATH [CURL_OPTION...]: prints the reply, or stops with it if it is an error.
board() {
  local reply
  reply=$(http -X "$1" "$url/v1/boards/demo$2" -H @<(echo "Authorization: Bearer $LEADERBOARD_ADMIN_KEY") "${@:3}") ||
    die "$1 /v1/boards/demo$2 answered: $reply"
  echo "$reply"
}

define_board() { board "$1" '' -H 'Content-Type: application/json' -d "$2" >/dev/null; }

last_month_is_archived() { [[ $(board GET '/periods/monthly:previous/entries?limit=1' 2>&1) == *'"archived"'* ]]; }

this_month_has_players() { [[ $(board GET '/periods/monthly/entries?limit=1' 2>&1) == *'"player"'* ]]; }

# Three matches for each of 10,000 players, in last month and this one.
matches() {
  awk -v last="$(date -u -d "$(date -u +%Y-%m-01) -1 day" +%Y-%m)" -v today="$(date -u +%F)" 'BEGIN {
    split("swift quiet bold lucky iron wild neon frosty sly brave", adjective)
    split("otter falcon panda lynx viper moose heron gecko bison koala", animal)
    srand(1)
    split("africa americas asia europe oceania", region)
    print "player,score,at,region"
    for (i = 0; i < 10000; i++) {
      player = adjective[1 + i % 10] "-" animal[1 + int(i / 10) % 10] "-" int(i / 100)
      skill = rand() ^ 3
      for (match_ = 0; match_ < 3; match_++) {
        printf "%s,%d,%s-%02d,%s\n", player, 10 + 5000 * skill * rand(), last, 1 + 28 * rand(), region[1 + i % 7 % 5]
        printf "%s,%d,%s,\n", player, 10 + 5000 * skill * rand(), today
      }
    }
  }'
}

demo() {
  if ! last_month_is_archived || ! this_month_has_players; then
    say "Filling the board demo with 10,000 players"
    (board GET '') &>/dev/null || define_board PUT '{"shards": 10, "groups": {"region": {"totals": true}},
      "cadences": {"alltime": {}, "monthly": {
      "league": {"tiers": ["bronze", "silver", "gold"], "size": 30, "promote": 7, "demote": 5},
      "rewards": [{"name": "podium", "toRank": 3}, {"name": "elite", "topPercent": 1}]}}}'
    # A long late window lets last month take scores; taking it away again ends that month.
    define_board PATCH '{"lateWindow": "P62D"}'
    matches | board POST '/imports?operator=increment' \
      -H 'Content-Type: text/csv' --data-binary @- >/dev/null
    define_board PATCH '{"lateWindow": "PT0S"}'
    say "Waiting for last month to be archived"
    await "service-${ports[0]}" "${services[ports[0]]}" last_month_is_archived
  fi
  printf '\nThis month, live from Redis:\n'
  board GET /periods/monthly/export -H 'Accept: text/csv' |
    awk -F, 'NR <= 11 { gsub(/["\r]/, ""); printf "%4s  %-18s %6s\n", $1, $2, $3 }'
  printf '\nLast month, from MySQL (db/reports/winners-by-month.sql):\n'
  sql --table <db/reports/winners-by-month.sql
}
