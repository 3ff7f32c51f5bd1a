#!lua flags=allow-oom
-- Raises a shard's count of erasures to at least `count`, and returns it. A shard that has lost its record is left alone,
-- because writing would hide the loss.
--include record
local record, count = KEYS[1], tonumber(ARGV[1])
local lost, fields = guard(record, math.huge, 'erasures')
if lost then return {0} end
local stored = tonumber(fields[2] or 0)
if count > stored then redis.call('HSET', record, 'erasures', count) end
return {math.max(stored, count)}
