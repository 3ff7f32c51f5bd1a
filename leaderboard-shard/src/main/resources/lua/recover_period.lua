#!lua flags=allow-oom
-- Makes what is left of a period in one shard usable again after a loss. Entries that are still in the hash are kept. If
-- their sorted set is not whole they count as trimmed, and the trimming job ranks them again. Returns nothing.
--include period
local period, being_sealed = period_call()
-- Entries that cannot leave a rolling window would be wrong for ever, so it starts again.
if has_lost_steps(period) then drop_period(period, nil) end
local stored = redis.call('HGET', period.record, 'p:' .. period.name)
local state = stored and parse_state(stored) or {sealed = being_sealed == 'true'}
local players, members = redis.call('HLEN', period.players), redis.call('ZCARD', period.ranks)
if not stored and tombstone(period) then return {} end
if stored and not damaged(state, players, members) then return {} end
if players == 0 then
  for _, key in pairs(period.grouping) do redis.call('UNLINK', key) end
end
if players == 0 or members > players then redis.call('UNLINK', period.ranks) end
if players > 0 and members ~= players then
  state.admit, state.complete = state.admit or '\0', '\0'
  redis.call('HSET', period.record, 'z:' .. period.name, 1)
end
redis.call('HDEL', period.record, 't:' .. period.name)
update_state(period, state)
return {}
