#!lua flags=allow-oom
-- Begins or ends a ban or its lifting. In between, the player's entries are moved period by period, and no period of
-- the shard can be sealed. The player stays refused until a lifting has ended.
-- `change` is 'b' (ban) or 'l' (lift) and then a token, and `step` is 'begin' or 'end'. Returns the change to carry out.
--include record
--include journal
local journal = open_journal(KEYS, ARGV)
local record, bans, pending = unpack(KEYS)
local version, player, change, step = unpack(ARGV)
local refusal = guard(record, version)
if refusal then return refusal end
if step == 'begin' then
  -- A repeat joins the change that is under way, so that neither caller's moves are skipped.
  local under_way = redis.call('HGET', pending, player)
  if under_way and under_way:sub(1, 1) == change:sub(1, 1) then change = under_way end
  redis.call('HSET', pending, player, change)
  if change:sub(1, 1) == 'b' then redis.call('ZADD', bans, 0, player) end
elseif redis.call('HGET', pending, player) == change then
  redis.call('HDEL', pending, player)
  if change:sub(1, 1) == 'l' then redis.call('ZREM', bans, player) end
end
if redis.call('EXISTS', bans) == 1 then redis.call('HSET', record, 'bans', 1) else redis.call('HDEL', record, 'bans') end
add_record(journal, '', '', '', cell('b', '', player, redis.call('ZSCORE', bans, player) and '1')
  .. cell('c', '', player, redis.call('HGET', pending, player)))
return commit(journal, record, {change})
