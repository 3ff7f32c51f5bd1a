-- A read-only account for analysts, which sees the views and nothing else.
--
-- Run this as an administrator, in the service's database, once the service has started and so created the views.
-- The account stays locked until it is given a password:
--
--   ALTER USER reporting IDENTIFIED BY '...' ACCOUNT UNLOCK;

CREATE USER IF NOT EXISTS reporting WITH MAX_USER_CONNECTIONS 20 ACCOUNT LOCK;
GRANT SELECT ON standings TO reporting;
GRANT SELECT ON period_summary TO reporting;
GRANT SELECT ON group_standings TO reporting;
GRANT SELECT ON group_totals TO reporting;
GRANT SELECT ON league_standings TO reporting;
GRANT SELECT ON live_standings TO reporting;
GRANT SELECT ON submissions TO reporting;
GRANT SELECT ON profiles TO reporting;
GRANT SELECT ON audit TO reporting;
