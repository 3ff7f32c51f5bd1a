#!lua flags=allow-oom
-- Makes a period final in one shard. Waits for bans that are under way.
-- ARGV: 5 the seal to record, unless the shard has one.
-- Returns the shard's seal and its number of players.
--include record
--include marks
--include one_period
local refusal, period = load_period()
if refusal then return refusal end
if not period then
  local mark = mark_of(marks, span)
  if mark then return mark == 'g' and 'gone' or {ARGV[5], 0} end
  period = {}
end
if not period.sealed and redis.call('EXISTS', pending) == 1 then return 'pending' end
period.sealed = true
save_period(period)
redis.call('HSETNX', record, 's:' .. name, ARGV[5])
return {redis.call('HGET', record, 's:' .. name), redis.call('HLEN', players)}
