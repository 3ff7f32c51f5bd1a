#!lua flags=no-writes
-- Some names from a board's index of periods. Refused while the catalogue is lost: the index went with it, and a ban
-- that took the empty list for the truth would miss every period.
-- KEYS: boards, the board's periods.  ARGV: the name to go on after, how many.
if redis.call('HEXISTS', KEYS[1], '!format') == 0 then return 'uncatalogued' end
return {redis.call('ZRANGEBYLEX', KEYS[2], '(' .. ARGV[1], '+', 'LIMIT', 0, ARGV[2])}
