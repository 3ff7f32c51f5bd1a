#!lua flags=allow-oom
-- Makes a period final in one shard. Waits for bans that are under way. If the seal drops zeros, the shard stops taking
-- scores at once, and each call then drops one step's worth until none is left.
-- ARGV: 5 the seal to record, unless the shard has one; 6 how many entries a step looks at.
-- Returns the shard's seal, its number of players, and 1 if it is final or 0 if it needs another call.
--include record
--include order
--include marks
--include one_period
--include zeros
local refusal, period = load_period()
if refusal then return refusal end
if not period then
  local mark = mark_of(marks, span)
  if mark then return mark == 'g' and 'gone' or {ARGV[5], 0, 1} end
  period = {}
end
if not period.sealed then
  if redis.call('EXISTS', pending) == 1 then return 'pending' end
  period.sealed, period.dropping = true, cjson.decode(ARGV[5]).dropZeros
end
if period.dropping then
  local drop = redis.call('HEXISTS', record, 'z:' .. name) == 1 and drop_scanned_zeros or drop_ranked_zeros
  local _, position = drop(keys, redis.call('HGET', record, 'd:' .. name) or '', ARGV[6], layout)
  redis.call('HSET', record, 'd:' .. name, position)
  period.dropping = position ~= ''
end
save_period(period)
redis.call('HSETNX', record, 's:' .. name, ARGV[5])
return {redis.call('HGET', record, 's:' .. name), redis.call('HLEN', players), period.dropping and 0 or 1}
