# shellcheck shell=bash disable=SC2154
# Child processes that log to $home/logs and end with ./dev.

# launch NAME COMMAND...: starts a child, whose id is then $!. It gets its own session, so that Ctrl-C reaches
# only ./dev, which stops things in order; and a SIGTERM from the kernel should ./dev be killed outright.
launch() {
  setsid setpriv --pdeathsig TERM "${@:2}" </dev/null >>"$home/logs/$1.log" 2>&1 &
}

failed() {
  tail -n 30 "$home/logs/$1.log" >&2
  die "$1 ${2:-failed}; see $home/logs/$1.log"
}

# step NAME COMMAND...: runs a child to its end, and stays responsive to signals meanwhile.
step() {
  launch "$@"
  wait $! || failed "$1"
}

# await NAME PID CHECK...: waits until the check passes, for as long as the process lives.
await() {
  local deadline=$((SECONDS + 300))
  until "${@:3}" &>/dev/null; do
    kill -0 "$2" 2>/dev/null || failed "$1" "has exited"
    ((SECONDS < deadline)) || failed "$1" "is not ready after 5 minutes"
    sleep 0.2
  done
}

# stop PID...: SIGTERM, and SIGKILL for whatever is left after a minute.
stop() {
  local deadline=$((SECONDS + 60))
  kill -TERM "$@" 2>/dev/null || return 0
  kill -CONT "$@" 2>/dev/null || true
  while kill -0 "$@" 2>/dev/null && ((SECONDS < deadline)); do sleep 0.1; done
  kill -KILL "$@" 2>/dev/null || true
  wait "$@" 2>/dev/null || true
}

# Stops the service first, so that it can finish what it accepted.
stop_all() {
  local rest
  trap '' INT TERM HUP
  stop "${services[@]}"
  mapfile -t rest < <(jobs -pr)
  stop "${rest[@]}"
}

busy() { (: <>"/dev/tcp/127.0.0.1/$1") 2>/dev/null; }
