#!lua flags=no-writes
-- Reads players' fields from one hash of a shard: profiles, or a period's values or metadata.
-- KEYS: record, marks, the hash.  ARGV: version, the period's span (or ''), players...
-- Returns a value or false for each player.
--include record
--include marks
local refusal = guard(KEYS[1], ARGV[1])
if refusal then return refusal end
if ARGV[2] ~= '' and mark_of(KEYS[2], ARGV[2]) == 'g' then return 'gone' end
return #ARGV > 2 and redis.call('HMGET', KEYS[3], unpack(ARGV, 3)) or {}
