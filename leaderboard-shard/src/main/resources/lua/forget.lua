#!lua flags=allow-oom
-- Deletes a player's profile and, for an erasure, their rate-limit counts. Returns nothing.
--include record
--include journal
local journal = open_journal(KEYS, ARGV)
local record, profiles, limits = unpack(KEYS)
local version, player, with_counts = unpack(ARGV)
local refusal = guard(record, version)
if refusal then return refusal end
redis.call('HDEL', profiles, player)
if with_counts == 'true' then redis.call('HDEL', limits, 's' .. player, 'r' .. player) end
add_record(journal, player, '', cell('p', '', '', false), '')
return commit(journal, record, {})
