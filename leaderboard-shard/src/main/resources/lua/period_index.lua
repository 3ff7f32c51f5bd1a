#!lua flags=allow-oom
-- Enters a period in the index, moves it on to sealing or holding, or takes it out. A period whose seal has begun stays there.
-- `action` is 'due', 'seal', 'hold', 'remove' or 'forget', and `time` is in milliseconds. A forgotten period may open again, so
-- only the board's current version may forget one. Returns nothing.
--include catalog
local boards, periods, due, sealed, held = unpack(KEYS)
local board, incarnation, version, period, action, time = unpack(ARGV)
local member = board .. ' ' .. incarnation .. ' ' .. period
if action ~= 'remove' and not is_current(boards, board, incarnation, version) then return 'stale' end
if action == 'remove' or action == 'forget' or action == 'hold' then
  redis.call('ZREM', periods, period)
  redis.call('ZREM', due, member)
  redis.call('ZREM', sealed, member)
  if action == 'hold' then redis.call('ZADD', held, 'NX', time, member) else redis.call('ZREM', held, member) end
  return {}
end
redis.call('ZADD', periods, 0, period)
if action == 'seal' then
  redis.call('ZREM', due, member)
  redis.call('ZREM', held, member)
  redis.call('ZADD', sealed, 'NX', time, member)
elseif not redis.call('ZSCORE', sealed, member) then
  redis.call('ZADD', due, time, member)
end
return {}
