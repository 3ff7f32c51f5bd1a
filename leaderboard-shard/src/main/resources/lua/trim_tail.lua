#!lua flags=allow-oom
-- Raises a shard's cut-offs to a key, and unranks one step's worth of the members past it. Their hash entries stay.
-- Safe at any time: both cut-offs only rise, and a refill that is under way loses its token.
-- ARGV: 5 the cut-off, 6 how many members may go, 7 '1' to drop the entries that are all zero.
-- Returns how many members went, and how many more are to go.
--include record
--include order
--include one_period
--include zeros
local refusal, period = load_period()
if refusal then return refusal end
if not period or period.sealed then return {0, 0} end
local cutoff = ARGV[5]
if not period.complete or less(cutoff, period.complete) then period.complete = cutoff end
if not period.admit or less(cutoff, period.admit) then
  period.admit = cutoff
  redis.call('HDEL', record, 't:' .. name)
end
local surplus = redis.call('ZLEXCOUNT', ranks, '[' .. period.admit, '+')
local step = math.min(surplus, tonumber(ARGV[6]))
if step > 0 then
  -- Once unranked, a zero can be found only by a scan: drop it now, or note that a scan is owed.
  local zeros = redis.call('ZLEXCOUNT', ranks, zero_range(layout))
  if ARGV[7] == '1' and zeros > 0 then
    step = math.ceil(step / 4)
    for _, member in ipairs(redis.call('ZRANGE', ranks, -step, -1)) do drop_if_zero(keys, member, layout) end
  end
  redis.call('ZREMRANGEBYRANK', ranks, -step, -1)
  if ARGV[7] ~= '1' and redis.call('ZLEXCOUNT', ranks, zero_range(layout)) < zeros then
    redis.call('HSET', record, 'z:' .. name, 1)
  end
end
save_period(period)
return {step, surplus - step}
