#!lua flags=allow-oom
-- Publishes a version of a board, unless a later one is there. A caller that read MySQL before some board was deleted
-- is refused, so that it cannot bring that board back.
-- `deletions` is the count of them before the caller read MySQL. Returns nothing.
--include catalog
local boards, names, trimmed, games = unpack(KEYS)
local deletions, board, incarnation, version, json, trims, game = unpack(ARGV)
if (redis.call('HGET', boards, '!deletions') or '0') ~= deletions then return 'superseded' end
local stored, stored_version = catalogued(boards, board)
if stored ~= incarnation or stored_version <= tonumber(version) then
  redis.call('HSET', boards, board, incarnation .. ' ' .. version .. ' ' .. json)
  redis.call('ZADD', names, 0, board)
  if game ~= '' then redis.call('ZADD', games, 0, game .. ' ' .. board) end
  if trims == 'true' then redis.call('ZADD', trimmed, 0, board) end
end
return {}
