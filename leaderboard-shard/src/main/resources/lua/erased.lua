#!lua flags=allow-oom
-- Raises a shard's count of erasures to `count` or, if that is 'next', by one. Returns the shard's count. A shard that has
-- lost its record is refused, because writing would hide the loss.
--include record
local record, count = KEYS[1], ARGV[1]
local refusal, fields = guard(record, math.huge, 'erasures')
if refusal then return refusal end
local stored = tonumber(fields[2] or 0)
local raised = count == 'next' and stored + 1 or math.max(stored, tonumber(count))
redis.call('HSET', record, 'erasures', raised)
return {raised}
