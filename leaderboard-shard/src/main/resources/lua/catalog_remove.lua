#!lua flags=allow-oom
-- Takes one incarnation of a board out of the catalogue.
-- KEYS: boards, names, trimmed.  ARGV: name, incarnation.
--include catalog
local boards, names, trimmed = unpack(KEYS)
redis.call('HINCRBY', boards, '!deletions', 1)
if catalogued(boards, ARGV[1]) == ARGV[2] then
  redis.call('HDEL', boards, ARGV[1])
  redis.call('ZREM', names, ARGV[1])
  redis.call('ZREM', trimmed, ARGV[1])
end
return {}
