-- For each board and day (UTC) that the journal still holds: how many scores came in, from how many players, and how
-- many of them arrived more than a minute after they happened.
SELECT board, DATE(received_at) AS day,
       COUNT(*) AS submissions,
       COUNT(DISTINCT player) AS players,
       COUNT(CASE WHEN received_at > at + INTERVAL 1 MINUTE THEN 1 END) AS arrived_late
FROM submissions
WHERE NOT voided
GROUP BY board, DATE(received_at)
ORDER BY board, day DESC;
