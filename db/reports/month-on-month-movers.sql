-- For every archived month, the ten players of its top 1,000 who gained the most places on the month before.
-- Players who did not play in the month before have no places to gain and are left out.
WITH moves AS (
  SELECT m.board, m.period, m.starts_on, cur.player, prev.position AS position_before, cur.position,
         prev.position - cur.position AS places_gained,
         ROW_NUMBER() OVER (PARTITION BY m.board, m.period
                            ORDER BY prev.position - cur.position DESC, cur.position) AS mover
  FROM period_summary m
  JOIN period_summary p ON p.board = m.board AND p.cadence = m.cadence AND p.ends_at = m.starts_at
  JOIN standings cur ON cur.board = m.board AND cur.period = m.period AND cur.position <= 1000
  JOIN standings prev ON prev.board = p.board AND prev.period = p.period AND prev.player = cur.player
  WHERE m.cadence = 'monthly' AND prev.position > cur.position
)
SELECT board, period, player, position_before, position, places_gained
FROM moves
WHERE mover <= 10
ORDER BY board, starts_on DESC, mover;
