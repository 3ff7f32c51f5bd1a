#!lua flags=allow-oom
-- Makes what is left of a period in one shard usable again. Entries still in the hash are kept; if their sorted set is
-- not whole, they count as trimmed, and the trimming job ranks them again.
-- ARGV: 5 '1' if the period is being sealed.
--include record
--include order
--include marks
--include one_period
local state = redis.call('HGET', record, 'p:' .. name)
local period = state and parse_state(state) or {sealed = ARGV[5] == '1'}
local total, members = redis.call('HLEN', players), redis.call('ZCARD', ranks)
if not state and mark_of(marks, span) then return {} end
if state and not damaged(period, total, members) then return {} end
if total == 0 or members > total then redis.call('UNLINK', ranks) end
if total > 0 and members ~= total then
  period.admit, period.complete = period.admit or '\0', '\0'
  redis.call('HSET', record, 'z:' .. name, 1)
end
redis.call('HDEL', record, 't:' .. name)
save_period(period)
return {}
