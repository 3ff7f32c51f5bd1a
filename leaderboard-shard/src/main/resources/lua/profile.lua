#!lua
-- Stores a player's profile. Returns nothing.
--include record
--include journal
local journal = open_journal(KEYS, ARGV)
local record, profiles = unpack(KEYS)
local version, player, profile = unpack(ARGV)
local refusal = guard(record, version)
if refusal then return refusal end
redis.call('HSET', profiles, player, profile)
add_record(journal, player, '', cell('p', '', '', profile), '')
return commit(journal, record, {})
