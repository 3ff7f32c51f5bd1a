# Prometheus alert rules. They expect the scrape job to be named "leaderboard"; see docs/monitoring.md.
# Every instance measures the same stores, so the rules on stores take the maximum over instances.
groups:
  - name: leaderboard-service
    rules:
      - alert: LeaderboardInstanceDown
        expr: up{job="leaderboard"} == 0
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: Prometheus cannot scrape {{ $labels.instance }}
          action: |
            Read the end of the instance's log: a wrong setting stops it with one line that names the setting.
            If it is running, look at the target's error in Prometheus. A 401 means the scrape's key has been removed.

      - alert: LeaderboardClockOff
        expr: abs(leaderboard_clock_skew_seconds) > 3
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: The clock of {{ $labels.instance }} is {{ $value | humanizeDuration }} from that of {{ $labels.store }}
          action: |
            Mend the machine's time service. Past LEADERBOARD_CLOCK_TOLERANCE from both stores, the instance stops working.
            A store whose clock is behind holds up sealing and expiry.

      - alert: LeaderboardServerErrors
        expr: |
          sum(rate(leaderboard_request_seconds_count{status="5xx"}[5m]))
            / sum(rate(leaderboard_request_seconds_count[5m])) > 0.01
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: '{{ $value | humanizePercentage }} of requests fail with a 5xx'
          action: |
            The log gives the cause, and the dashboard the operations.
            If submissions and live reads fail, check Redis: reachable, below maxmemory, able to write its disk.
            If only archived reads and board changes fail, check MySQL.

      - alert: LeaderboardSlowRequests
        expr: |
          histogram_quantile(0.99, sum by (operation, le) (
            rate(leaderboard_request_seconds_bucket{operation=~"submit|standing|entries"}[5m]))) > 0.25
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: The slowest 1% of {{ $labels.operation }} requests take over 250 ms
          action: |
            If Redis calls are slow too, check Redis's CPU and the time that its disk takes to sync.
            If they are fast, the instances are short of CPU or heap, or MySQL is slow to serve archived periods.

      - alert: LeaderboardQueueBackedUp
        expr: min_over_time(leaderboard_queue_depth[3m]) > 500
        for: 2m
        labels: {severity: warning}
        annotations:
          summary: The {{ $labels.lane }} queue of {{ $labels.instance }} is not draining
          action: |
            Requests arrive faster than Redis answers, and a full queue refuses them with 503.
            Pause imports and large batches. If Redis's CPU is saturated, add masters; more instances will not help.

      - alert: LeaderboardOutcomesUnknown
        expr: sum(increase(leaderboard_submissions_total{outcome="outcome-unknown"}[5m])) > 0
        labels: {severity: warning}
        annotations:
          summary: Redis did not confirm some submissions
          action: |
            Look for a failover, a stalled disk or a lagging replica.
            The callers got a 504. Make sure that they send those scores again with the same id, which counts each once.

      - alert: LeaderboardLateSubmissions
        expr: |
          sum(rate(leaderboard_submissions_total{outcome=~"late|period-closed"}[10m]))
            / sum(rate(leaderboard_submissions_total[10m])) > 0.01
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: '{{ $value | humanizePercentage }} of submissions miss a period that has closed'
          action: |
            A sender is further behind than the board's lateWindow, or its clock is wrong.
            Lengthen lateWindow while it catches up. That saves periods that are not sealed; a sealed one stays closed.

      - alert: LeaderboardSubmissionsRefused
        expr: |
          sum(rate(leaderboard_submissions_total{outcome=~"invalid-request|board-not-found|id-reused|score-out-of-range"}[10m]))
            / sum(rate(leaderboard_submissions_total[10m])) > 0.05
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: '{{ $value | humanizePercentage }} of submissions are refused as wrong'
          action: |
            The dashboard shows the error code, and each reply's detail names the field.
            Look for a sender that was just released, or a board whose settings just changed.

  - name: leaderboard-data
    rules:
      - alert: LeaderboardDataLost
        expr: |
          max(leaderboard_boards_lost) > 0
            or sum(increase(leaderboard_submissions_total{outcome="data-lost"}[1m])) > 0
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: Redis has lost part of a board, and it has not been rebuilt yet
          action: |
            The log names the boards. They refuse live calls and seal nothing, so no prize is paid on a partial ranking.
            GET /v1/boards/BOARD/stats shows a rebuild under way. It needs MySQL, room in Redis and an instance that runs jobs.
            If there is none, search the log for "Job recover", and read "When Redis loses data" in docs/operations.md.
            The alert clears when the census next reaches those boards, which takes about a minute for each 100 boards.

      - alert: LeaderboardRebuiltAfterLoss
        expr: sum(increase(leaderboard_rebuilds_total{reason="loss"}[30m])) > 0
        labels: {severity: warning}
        annotations:
          summary: Redis lost data, and boards were rebuilt from MySQL
          action: |
            GET /v1/events?types=data.lost says whether anything may be missing, and which span to send again.
            Find out why Redis went back: its persistence, its maxmemory-policy, or a failover to a replica that was behind.

      - alert: LeaderboardJournalBehind
        expr: leaderboard_journal_lag_seconds > 30
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: Changes made by {{ $labels.instance }} have waited {{ $value | humanizeDuration }} to reach MySQL
          action: |
            Check that MySQL is up and has disk space. Until it is, a loss in Redis cannot be made good.
            Submissions get 503 once leaderboard_journal_backlog_bytes reaches LEADERBOARD_JOURNAL_MAX_BACKLOG.

      - alert: LeaderboardSealOverdue
        expr: max(leaderboard_periods_oldest_wait_seconds{step="seal"}) > 300
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: A period has been due to be sealed for {{ $value | humanizeDuration }}
          action: |
            Check that at least one instance runs without LEADERBOARD_JOBS_ENABLED=false.
            Search the log for "Job seal", which names the period and the cause. A board that has lost data is not sealed.

      - alert: LeaderboardWindowBehind
        expr: max(leaderboard_periods_oldest_wait_seconds{step="slide"}) > 60
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: Old scores have been due to leave a rolling window for {{ $value | humanizeDuration }}
          action: |
            Check that at least one instance runs without LEADERBOARD_JOBS_ENABLED=false.
            Search the log for "Job slide", which names the window and the cause. The window's startsAt shows how far it is behind.

      - alert: LeaderboardWebhookFailing
        expr: max(leaderboard_webhooks_failing) > 0
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: A webhook's receiver is not taking its events
          action: |
            GET /v1/webhooks gives the error. Mend the receiver, or the webhook's URL or secret.
            Nothing is lost: the events wait, and are sent in order within five minutes of the repair.

      - alert: LeaderboardArchiveOverdue
        expr: max(leaderboard_periods_oldest_wait_seconds{step="archive"}) > 1800
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: A sealed period has waited {{ $value | humanizeDuration }} to be archived
          action: |
            Its scores are safe in Redis, but its event, and so its prizes, wait.
            Search the log for "Job archive". GET /v1/boards/BOARD/periods shows the rows copied and the last error.
            Check that MySQL is up and has disk space. Archiving resumes by itself.
            If the rows copied rise slowly, the copy is giving way to live requests.

      - alert: LeaderboardJobFailing
        expr: sum by (job_name) (increase(leaderboard_job_failures_total[5m])) > 0
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: The job {{ $labels.job_name }} keeps failing
          action: |
            Search the log for "Job" and the name. While census or backlog fails, its gauges keep their last values.
            If slowlog fails because Redis does not allow SLOWLOG, set LEADERBOARD_MONITOR_SLOW_LOG=false.

      - alert: LeaderboardShardOversized
        expr: max(leaderboard_shards_oversized) > 0
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: '{{ $value }} shards are past the limit on members or size'
          action: |
            The log names the board, and GET /v1/boards/BOARD/stats the period. Large keys make a cluster slow to rebalance.
            maxRanked shrinks the sorted sets. To have more shards, PATCH the board's shards.
            If the size is intended, raise LEADERBOARD_MONITOR_MAX_SHARD_MEMBERS or LEADERBOARD_MONITOR_MAX_SHARD_SIZE.

      - alert: LeaderboardShardsUneven
        expr: max(leaderboard_shard_skew) > 1.5
        for: 1h
        labels: {severity: warning}
        annotations:
          summary: A shard holds {{ $value | humanize }} times its period's mean
          action: |
            Ranks stay exact, but one master does more than its share. The log names the board; read its stats.
            Ordinary ids do not hash so unevenly, so look for ids made in bulk, or for a shard lost in an accepted loss.

      - alert: LeaderboardSlowScripts
        expr: max by (script) (increase(leaderboard_redis_slow_scripts_total[10m])) > 100
        for: 20m
        labels: {severity: warning}
        annotations:
          summary: The script {{ $labels.script }} keeps entering Redis's slow log
          action: |
            Redis serves nothing else while a script runs. The service's log gives the durations.
            A full batch aims at about 10 ms, which is Redis's default threshold, so imports can set this off.
            For much longer calls, check whether Redis is short of CPU or is swapping.
