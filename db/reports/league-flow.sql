-- How many played in each tier of every archived league, how many moved, and the lowest score that earned a promotion.
SELECT board, period, tier, COUNT(DISTINCT division) AS divisions, COUNT(*) AS players,
       SUM(outcome = 'promote') AS promoted, SUM(outcome = 'demote') AS demoted,
       MIN(IF(outcome = 'promote', score, NULL)) AS lowest_promoted
FROM league_standings
GROUP BY board, period, starts_on, tier
ORDER BY board, starts_on DESC, tier;
