#!lua
-- Changes the groups that a player is in, but not those of their entries. Returns the groups, or ''.
--include record
--include memberships
local journal = open_journal(KEYS, ARGV)
local record, memberships = unpack(KEYS)
local version, player, sent = unpack(ARGV)
local refusal = guard(record, version)
if refusal then return refusal end
local groups, changed = join_groups(memberships, player, redis.call('HGET', memberships, player), sent)
-- A repeat gets a record too, so that waiting for the replicas covers the original.
add_record(journal, changed ~= '' and player or '', '', changed, '')
return commit(journal, record, {groups or ''})
