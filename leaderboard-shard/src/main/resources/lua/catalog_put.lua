#!lua flags=allow-oom
-- Publishes a version of a board, unless a later one is there. A caller that read MySQL before some board was deleted
-- is refused, so that it cannot bring that board back.
-- KEYS: boards, names, trimmed.
-- ARGV: the count of deletions before the caller read MySQL, name, incarnation, version, JSON, '1' if it trims.
--include catalog
local boards, names, trimmed = unpack(KEYS)
local deletions, board, incarnation, version, json, trims = unpack(ARGV)
if (redis.call('HGET', boards, '!deletions') or '0') ~= deletions then return 'superseded' end
local stored, stored_version = catalogued(boards, board)
if stored ~= incarnation or stored_version <= tonumber(version) then
  redis.call('HSET', boards, board, incarnation .. ' ' .. version .. ' ' .. json)
  redis.call('ZADD', names, 0, board)
  if trims == '1' then redis.call('ZADD', trimmed, 0, board) end
end
return {}
