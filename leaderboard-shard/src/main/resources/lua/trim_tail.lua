#!lua flags=allow-oom
-- Raises a shard's cut-offs to a bound, and unranks up to `limit` of the members past it. Their entries stay in the hash.
-- It is safe at any time: both cut-offs only rise, and a refill that is under way loses its token.
-- Returns how many members went, and how many more are to go.
--include period
--include zeros
--include journal
local journal = open_journal(KEYS, ARGV)
local period, cutoff, limit, drop_zeros = period_call()
local ranks = period.ranks
local refusal, state = load_state(period)
if refusal then return refusal end
if not state or state.sealed then return {0, 0} end
if not state.complete or less(cutoff, state.complete) then state.complete = cutoff end
if not state.admit or less(cutoff, state.admit) then
  state.admit = cutoff
  redis.call('HDEL', period.record, 't:' .. period.name)
end
local surplus = redis.call('ZLEXCOUNT', ranks, '[' .. state.admit, '+')
local step = math.min(surplus, tonumber(limit))
if step > 0 then
  -- Only a scan can find a zero once it is unranked, so it is either dropped now or noted in the record.
  local zeros = redis.call('ZLEXCOUNT', ranks, zero_range(period.layout))
  if drop_zeros == 'true' and zeros > 0 then
    step = math.ceil(step / 4)
    for _, member in ipairs(redis.call('ZRANGE', ranks, -step, -1)) do drop_if_zero(period, journal, member) end
  end
  redis.call('ZREMRANGEBYRANK', ranks, -step, -1)
  if drop_zeros ~= 'true' and redis.call('ZLEXCOUNT', ranks, zero_range(period.layout)) < zeros then
    redis.call('HSET', period.record, 'z:' .. period.name, 1)
  end
end
update_state(period, state)
return commit(journal, period.record, {step, surplus - step})
