#!lua flags=allow-oom
-- Removes a period from one shard. It leaves a tombstone that says 'had_entries' or 'was_empty', or else 'nothing', which
-- lets the period open again and is only for an empty one. Returns 1, or 0 if it left a period that was not empty.
--include period
local period, leaves = period_call()
local record, name = period.record, period.name
local refusal = guard(record, period.version)
if refusal then return refusal end
if leaves == 'nothing' then
  if redis.call('EXISTS', period.players, period.banned_entries) > 0 then return {0} end
elseif not tombstone(period) then
  add_tombstone(period.tombstones, period.span, leaves == 'had_entries' and HAD_ENTRIES or WAS_EMPTY)
end
redis.call('HINCRBY', record, 'dropped', 1)
redis.call('UNLINK', period.ranks, period.players, period.metadata, period.banned_entries)
redis.call('HDEL', record, 'p:' .. name, 's:' .. name, 't:' .. name, 'z:' .. name, 'd:' .. name)
return {1}
