#!lua flags=allow-oom
-- Deletes a player's profile and, for an erasure, their rate-limit counts. Returns nothing.
--include record
--include journal
local journal = open_journal(KEYS, ARGV)
local record, profiles, unused, limits = unpack(KEYS)
local version, player, with_counts = unpack(ARGV)
local refusal = guard(record, version)
if refusal then return refusal end
local named = redis.call('HDEL', profiles, player) == 1
redis.call('HDEL', unused, player)
if with_counts == 'true' then
  redis.call('HDEL', limits, 's' .. player, 'r' .. player)
  redis.call('HDEL', record, 'waiting')
end
-- There is a record either way, so that a Redis which goes back to before an erasure is noticed.
add_record(journal, named and player or '', '', named and cell('p', '', '', false) or '', '')
return commit(journal, record, {})
