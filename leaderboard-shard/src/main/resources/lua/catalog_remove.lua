#!lua flags=allow-oom
-- Takes one incarnation of a board out of the catalogue, and counts the deletion. Returns nothing.
--include catalog
local boards, names, trimmed, games = unpack(KEYS)
local board, incarnation, game = unpack(ARGV)
redis.call('HINCRBY', boards, '!deletions', 1)
if catalogued(boards, board) == incarnation then
  redis.call('HDEL', boards, board)
  redis.call('ZREM', names, board)
  redis.call('ZREM', trimmed, board)
  redis.call('ZREM', games, game .. ' ' .. board)
end
return {}
