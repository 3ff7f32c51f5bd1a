#!lua flags=allow-oom
-- Records the run of an import, unless someone else has recorded one since the caller looked.
-- `seen` is the run that the caller saw under this id, or ''. Returns nothing.
--include catalog
local boards, imports = unpack(KEYS)
local board, incarnation, version, id, seen, run = unpack(ARGV)
if not is_current(boards, board, incarnation, version) then return 'stale' end
if (redis.call('HGET', imports, id) or '') ~= seen then return 'superseded' end
redis.call('HSET', imports, id, run)
return {}
