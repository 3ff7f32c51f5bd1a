-- The ten best groups of each name in every archived period, each with its best player and that player's share of the total.
SELECT t.board, t.period, t.group_name, t.position, t.group_value, t.players, s.player AS best_player,
       ROUND(100 * s.score / NULLIF(t.score, 0)) AS best_share
FROM group_totals t
JOIN group_standings s ON s.board = t.board AND s.period = t.period
  AND s.group_name = t.group_name AND s.group_value = t.group_value AND s.position = 1
WHERE t.position <= 10
ORDER BY t.board, t.starts_on DESC, t.group_name, t.position;
