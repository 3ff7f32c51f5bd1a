#!lua flags=allow-oom
-- Takes a board off the trimming job's list, unless a later version may have put it there again. Returns nothing.
--include catalog
local boards, trimmed = unpack(KEYS)
local board, incarnation, version = unpack(ARGV)
if not is_current(boards, board, incarnation, version) then return 'stale' end
redis.call('ZREM', trimmed, board)
return {}
