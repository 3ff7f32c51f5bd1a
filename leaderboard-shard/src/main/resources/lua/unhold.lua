#!lua flags=allow-oom
-- Makes a held period a sealed one again. Its tombstone stays, and counts for nothing while the period has a state.
-- Returns nothing.
--include period
local period = period_call()
local record, name = period.record, period.name
local refusal, fields = guard(record, period.version, 'h:' .. name)
if refusal then return refusal end
if fields[2] then
  local state, seal_at = struct.unpack('>Hc0', fields[2])
  redis.call('HSET', record, 'p:' .. name, state, 's:' .. name, fields[2]:sub(seal_at))
  redis.call('HDEL', record, 'h:' .. name)
end
return {}
