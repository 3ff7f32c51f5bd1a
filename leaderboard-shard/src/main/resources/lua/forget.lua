#!lua flags=allow-oom
-- Deletes a player's profile and, for an erasure, their groups and rate-limit counts. Returns nothing.
--include record
--include journal
local journal = open_journal(KEYS, ARGV)
local record, profiles, unused, limits, memberships = unpack(KEYS)
local version, player, with_counts = unpack(ARGV)
local refusal = guard(record, version)
if refusal then return refusal end
local cells = redis.call('HDEL', profiles, player) == 1 and cell('p', '', '', false) or ''
redis.call('HDEL', unused, player)
if with_counts == 'true' then
  redis.call('HDEL', limits, 's' .. player, 'r' .. player)
  redis.call('HDEL', record, 'waiting')
  if redis.call('HDEL', memberships, player) == 1 then cells = cells .. cell('j', '', '', false) end
end
-- There is a record either way, so that a Redis which goes back to before an erasure is noticed.
add_record(journal, cells ~= '' and player or '', '', cells, '')
return commit(journal, record, {})
