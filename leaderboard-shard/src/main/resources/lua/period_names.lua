#!lua flags=no-writes
-- Returns up to `limit` names from a board's index of periods. Refused while the catalogue is lost: the index went with
-- it, and a ban that took the empty list for the truth would miss every period.
local boards, periods = unpack(KEYS)
local after, limit = unpack(ARGV)
if redis.call('HEXISTS', boards, '!format') == 0 then return 'uncatalogued' end
return redis.call('ZRANGEBYLEX', periods, '(' .. after, '+', 'LIMIT', 0, limit)
