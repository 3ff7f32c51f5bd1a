#!lua flags=allow-oom
-- Records the run of an import, unless someone else has recorded one since the caller looked.
-- KEYS: boards, the board's imports.
-- ARGV: name, incarnation, version, the import's id, the run that the caller saw (or ''), the run to record.
--include catalog
local boards, imports = unpack(KEYS)
local board, incarnation, version, id, seen, run = unpack(ARGV)
if not is_current(boards, board, incarnation, version) then return 'stale' end
if (redis.call('HGET', imports, id) or '') ~= seen then return 'superseded' end
redis.call('HSET', imports, id, run)
return {}
