-- The podium of every archived month, newest first, with each player's lead over the next.
WITH leaders AS (
  SELECT m.board, m.period, m.starts_on, m.players, s.position, s.player, s.score, s.reward,
         ABS(s.score - LEAD(s.score) OVER (PARTITION BY m.board, m.period ORDER BY s.position)) AS margin
  FROM period_summary m
  JOIN standings s ON s.board = m.board AND s.period = m.period AND s.position <= 4
  WHERE m.cadence = 'monthly'
)
SELECT board, period, players, position, player,
       -- The views give every score nine decimals, whatever its board has.
       REGEXP_REPLACE(score, '[.]?0{1,9}$', '') AS score,
       REGEXP_REPLACE(margin, '[.]?0{1,9}$', '') AS margin,
       reward
FROM leaders
WHERE position <= 3
ORDER BY board, starts_on DESC, position;
