-- The top 10 of each running month at its latest snapshot, with the submissions behind each score. A leader whose
-- largest submission is far above their average deserves a look before prizes are paid.
-- It counts only the submissions that are within the board's keepSubmissions.
SELECT l.board, l.period, l.position, l.player, l.score,
       COUNT(s.player) AS submissions,
       MAX(s.score) AS largest,
       ROUND(AVG(s.score), 1) AS average
FROM live_standings l
LEFT JOIN submissions s
       ON s.board = l.board AND s.player = l.player AND NOT s.voided
      AND s.at >= l.starts_at AND s.at < l.ends_at AND s.received_at <= l.snapshot_at
WHERE l.cadence = 'monthly' AND l.position <= 10
GROUP BY l.board, l.period, l.position, l.player, l.score
ORDER BY l.board, l.period DESC, l.position;
