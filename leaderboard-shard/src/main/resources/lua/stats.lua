#!lua flags=no-writes
-- Measures one period in one shard. Returns its players, ranked players, banned entries, entries with metadata and bytes,
-- and then 1 or 0 for whether it has a cut-off and whether it has unranked zeros.
--include period
local period = period_call()
local refusal, state = load_state(period)
if refusal then return refusal end
if not state and tombstone(period) == HAD_ENTRIES then return gone(period.record) end
local bytes, keys = 0, {period.ranks, period.players, period.metadata, period.banned_entries}
for _, key in pairs(period.window or {}) do keys[#keys + 1] = key end
for _, key in ipairs(keys) do
  -- Some managed services refuse this command.
  bytes = bytes + (tonumber(redis.pcall('MEMORY', 'USAGE', key, 'SAMPLES', 32)) or 0)
end
return {
  redis.call('HLEN', period.players), redis.call('ZCARD', period.ranks), redis.call('HLEN', period.banned_entries),
  redis.call('HLEN', period.metadata), bytes,
  state and state.complete and 1 or 0, redis.call('HEXISTS', period.record, 'z:' .. period.name),
}
