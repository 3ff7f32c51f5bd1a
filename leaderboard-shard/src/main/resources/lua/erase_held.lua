#!lua flags=allow-oom
-- Puts a player's entry in a held period under an alias, as erasure does in the archive. Returns nothing.
--include period
--include groups
local period, player, alias = period_call()
local refusal, fields = guard(period.record, period.version, 'h:' .. period.name)
if refusal then return refusal end
if not fields[2] then return {} end
local value = redis.call('HGET', period.players, player)
local groups = redis.call('HGET', period.grouping.hash, player)
regroup_one(period, player, value, groups, false, false)
if value then
  regroup_one(period, alias, false, false, value, groups)
  local was_ranked = redis.call('ZREM', period.ranks, member_of(player, value, period.layout)) == 1
  if was_ranked then redis.call('ZADD', period.ranks, 0, member_of(alias, value, period.layout)) end
  redis.call('HSET', period.players, alias, value)
end
for _, hash in ipairs({period.players, period.metadata, period.banned_entries}) do redis.call('HDEL', hash, player) end
return {}
