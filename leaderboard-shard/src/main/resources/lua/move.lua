#!lua flags=allow-oom
-- Moves one player's entry in one period: aside for a ban, back for its lifting, or out for good.
-- ARGV: 5 player, 6 the pending change (see ban.lua), or 'remove'.
-- Returns 'sealed' or 'kept' (sealed, and holds something of the player) when the period is final, else 'done'.
--include record
--include order
--include marks
--include one_period
local player, change = ARGV[5], ARGV[6]
local refusal, period = load_period()
if refusal then return refusal end
if not period then return {mark_of(marks, span) and 'sealed' or 'done'} end
local value, hidden = redis.call('HGET', players, player), redis.call('HGET', aside, player)
if period.sealed then return {(value or hidden) and 'kept' or 'sealed'} end
if change ~= 'remove' and redis.call('HGET', pending, player) ~= change then return {'done'} end

if change:sub(1, 1) == 'l' then
  if hidden then
    local member = member_of(player, hidden, layout)
    if admits(period, member, layout) then redis.call('ZADD', ranks, 0, member) end
    redis.call('HSET', players, player, hidden)
    redis.call('HDEL', aside, player)
  end
elseif value then
  redis.call('ZREM', ranks, member_of(player, value, layout))
  redis.call('HDEL', players, player)
  redis.call('HSET', aside, player, value)
end
if change == 'remove' then
  redis.call('HDEL', aside, player)
  redis.call('HDEL', metadata, player)
end
save_period(period)
return {'done'}
