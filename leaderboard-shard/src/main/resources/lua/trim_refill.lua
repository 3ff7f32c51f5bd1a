#!lua
-- One step of lowering a shard's cut-offs to a key: first `admit`, then a scan that ranks the entries again, and
-- `complete` when the scan ends. A trim in between takes the token away, which stops the refill.
-- ARGV: 5 the cut-off, 6 the refill's token, 7 the scan's cursor ('' to begin), 8 how many entries to look at,
--       9 '1' when the cut-off is past every entry.
-- Returns the next cursor, '0' at the end.
--include record
--include order
--include one_period
local cutoff, token, cursor = ARGV[5], ARGV[6], ARGV[7]
local refusal, period = load_period()
if refusal then return refusal end
if not period or period.sealed or not period.complete then return {'0'} end
if cursor == '' then
  if less(period.admit, cutoff) then period.admit = cutoff end
  redis.call('HSET', record, 't:' .. name, token)
  cursor = '0'
elseif redis.call('HGET', record, 't:' .. name) ~= token then
  return 'superseded'
end
local step, members = redis.call('HSCAN', players, cursor, 'COUNT', ARGV[8]), {}
for i = 1, #step[2], 2 do
  local member = member_of(step[2][i], step[2][i + 1], layout)
  if admits(period, member, layout) then
    table.insert(members, '0')
    table.insert(members, member)
  end
end
for from = 1, #members, 2000 do redis.call('ZADD', ranks, unpack(members, from, math.min(#members, from + 1999))) end
if step[1] == '0' then
  period.complete = ARGV[9] ~= '1' and period.admit or nil
  redis.call('HDEL', record, 't:' .. name, 'z:' .. name)
end
save_period(period)
return {step[1]}
