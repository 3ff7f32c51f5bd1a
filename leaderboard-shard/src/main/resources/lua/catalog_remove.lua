#!lua flags=allow-oom
-- Takes one incarnation of a board out of the catalogue, and counts the deletion. Returns nothing.
--include catalog
local boards, names, trimmed = unpack(KEYS)
local board, incarnation = unpack(ARGV)
redis.call('HINCRBY', boards, '!deletions', 1)
if catalogued(boards, board) == incarnation then
  redis.call('HDEL', boards, board)
  redis.call('ZREM', names, board)
  redis.call('ZREM', trimmed, board)
end
return {}
