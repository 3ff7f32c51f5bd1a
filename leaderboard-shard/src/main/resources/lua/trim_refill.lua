#!lua
-- One step of lowering a shard's cut-offs to a bound. The first step, whose cursor is '', lowers `admit`. A scan then ranks
-- the entries again, about `limit` in each step, and the last step lowers `complete`. A trim in between takes the token
-- away, which stops the refill. Returns the next cursor, which is '0' at the end.
--include period
local period, cutoff, token, cursor, limit, ranks_everyone = period_call()
local record, name = period.record, period.name
local refusal, state = load_state(period)
if refusal then return refusal end
if not state or state.sealed or not state.complete then return {'0'} end
if cursor == '' then
  if less(state.admit, cutoff) then state.admit = cutoff end
  redis.call('HSET', record, 't:' .. name, token)
  cursor = '0'
elseif redis.call('HGET', record, 't:' .. name) ~= token then
  return 'superseded'
end
local next_cursor, fields = unpack(redis.call('HSCAN', period.players, cursor, 'COUNT', limit))
local joining = {}
for i = 1, #fields, 2 do
  local member = member_of(fields[i], fields[i + 1], period.layout)
  if admits(state, member, period.layout) then joining[#joining + 1], joining[#joining + 2] = '0', member end
end
-- A scan can give far more entries than it was asked for, and unpack fails near 8,000 values.
for from = 1, #joining, 2000 do
  redis.call('ZADD', period.ranks, unpack(joining, from, math.min(#joining, from + 1999)))
end
if next_cursor == '0' then
  state.complete = ranks_everyone ~= 'true' and state.admit or nil
  redis.call('HDEL', record, 't:' .. name, 'z:' .. name)
end
update_state(period, state)
return {next_cursor}
