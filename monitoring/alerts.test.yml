# promtool test rules monitoring/alerts.test.yml
rule_files: [alerts.yml]
tests:
  - name: a healthy service raises nothing
    interval: 1m
    input_series:
      - {series: 'up{job="leaderboard"}', values: 1x90}
      - {series: 'leaderboard_request_seconds_count{status="2xx"}', values: 0+6000x90}
      - {series: 'leaderboard_request_seconds_count{status="5xx"}', values: 0+1x90}
      - {series: 'leaderboard_submissions_total{outcome="taken"}', values: 0+6000x90}
      - {series: 'leaderboard_submissions_total{outcome="late"}', values: 0+1x90}
      - {series: 'leaderboard_submissions_total{outcome="data-lost"}', values: 0x90}
      - {series: 'leaderboard_periods_oldest_wait_seconds{step="archive"}', values: 60x90}
      - {series: leaderboard_boards_lost, values: 0x90}
      - {series: leaderboard_journal_lag_seconds, values: 0.1x90}
      - {series: 'leaderboard_rebuilds_total{reason="shards"}', values: 0+1x90}
      - {series: leaderboard_shard_skew, values: 1.05x90}
    promql_expr_test:
      - {expr: ALERTS, eval_time: 90m, exp_samples: []}

  - name: each fault raises its alert
    interval: 1m
    input_series:
      - {series: 'up{job="leaderboard"}', values: 0x90}
      - {series: 'leaderboard_request_seconds_count{status="5xx"}', values: 0+600x90}
      - {series: 'leaderboard_request_seconds_bucket{operation="submit",le="0.25"}', values: 0+500x90}
      - {series: 'leaderboard_request_seconds_bucket{operation="submit",le="1.0"}', values: 0+600x90}
      - {series: 'leaderboard_request_seconds_bucket{operation="submit",le="+Inf"}', values: 0+600x90}
      - {series: 'leaderboard_queue_depth{lane="write"}', values: 900x90}
      - {series: 'leaderboard_submissions_total{outcome="outcome-unknown"}', values: 0+10x90}
      - {series: 'leaderboard_submissions_total{outcome="period-closed"}', values: 0+10x90}
      - {series: 'leaderboard_submissions_total{outcome="id-reused"}', values: 0+10x90}
      - {series: 'leaderboard_periods_oldest_wait_seconds{step="seal"}', values: 0+60x90}
      - {series: 'leaderboard_periods_oldest_wait_seconds{step="archive"}', values: 0+60x90}
      - {series: 'leaderboard_job_failures_total{job_name="archive"}', values: 0+15x90}
      - {series: 'leaderboard_redis_slow_scripts_total{script="write"}', values: 0+60x90}
      - {series: leaderboard_boards_lost, values: 1x90}
      - {series: 'leaderboard_periods_oldest_wait_seconds{step="slide"}', values: 0+60x90}
      - {series: leaderboard_webhooks_failing, values: 1x90}
      - {series: leaderboard_clock_skew_seconds, values: -9x90}
      - {series: leaderboard_journal_lag_seconds, values: 0+60x90}
      - {series: 'leaderboard_rebuilds_total{reason="loss"}', values: 0+1x90}
      - {series: leaderboard_shards_oversized, values: 1x90}
      - {series: leaderboard_shard_skew, values: 2x90}
    promql_expr_test:
      - expr: count(count by (alertname) (ALERTS{alertstate="firing"}))
        eval_time: 90m
        exp_samples: [{labels: '{}', value: 19}]
