#!lua flags=allow-oom
-- Removes a period from one shard and leaves a mark in its place, joined to the like marks beside it.
-- ARGV: 5 the mark's letter, or '' to leave none, which lets the period open again.
--include record
--include order
--include marks
--include one_period
local letter = ARGV[5]
local refusal = guard(record, version)
if refusal then return refusal end
if letter == '' and redis.call('EXISTS', players, aside) > 0 then return {0} end
if letter ~= '' and not mark_of(marks, span) then
  local series, from, to = span:sub(1, -27), span:sub(-26, -14), span:sub(-13)
  local earlier = mark_before(marks, span)
  local later = redis.call('ZRANGEBYLEX', marks, '[' .. series .. to, '(' .. series .. to .. ':')[1]
  if earlier and earlier:sub(-14) == from .. letter then
    redis.call('ZREM', marks, earlier)
    from = earlier:sub(-27, -15)
  end
  if later and later:sub(-1) == letter then
    redis.call('ZREM', marks, later)
    to = later:sub(-14, -2)
  end
  redis.call('ZADD', marks, 0, series .. from .. to .. letter)
end
redis.call('HINCRBY', record, 'dropped', 1)
redis.call('UNLINK', ranks, players, metadata, aside)
redis.call('HDEL', record, 'p:' .. name, 's:' .. name, 't:' .. name, 'z:' .. name, 'd:' .. name)
return {1}
