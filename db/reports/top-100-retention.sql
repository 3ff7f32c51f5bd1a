-- Of each month's top 100, how many played in the next month, and how many stayed in its top 100.
-- A month is listed once the next one is archived too.
SELECT m.board, m.period,
       COUNT(*) AS top_players,
       COUNT(later.player) AS played_next_month,
       COUNT(CASE WHEN later.position <= 100 THEN 1 END) AS stayed_in_top_100,
       ROUND(100 * COUNT(later.player) / COUNT(*), 1) AS retained_percent
FROM period_summary m
JOIN period_summary n ON n.board = m.board AND n.cadence = m.cadence AND n.starts_at = m.ends_at
JOIN standings cur ON cur.board = m.board AND cur.period = m.period AND cur.position <= 100
LEFT JOIN standings later ON later.board = n.board AND later.period = n.period AND later.player = cur.player
WHERE m.cadence = 'monthly'
GROUP BY m.board, m.period, m.starts_on
ORDER BY m.board, m.starts_on DESC;
