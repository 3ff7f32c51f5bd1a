#!lua flags=no-writes
-- Sizes of one period in one shard.
-- Returns players, sorted-set members, banned entries, entries with metadata, bytes, and whether it has a cut-off
-- and unranked zeros (1 or 0 each).
--include record
--include order
--include marks
--include one_period
local refusal, period = load_period()
if refusal then return refusal end
if not period and mark_of(marks, span) == 'g' then return 'gone' end
local bytes = 0
for _, key in ipairs({ranks, players, metadata, aside}) do
  bytes = bytes + (redis.call('MEMORY', 'USAGE', key, 'SAMPLES', 32) or 0)
end
return {redis.call('HLEN', players), redis.call('ZCARD', ranks), redis.call('HLEN', aside), redis.call('HLEN', metadata),
  bytes, period and period.complete and 1 or 0, redis.call('HEXISTS', record, 'z:' .. name)}
