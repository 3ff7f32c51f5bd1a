#!lua flags=no-writes
-- Reads players' fields from one hash of a shard: its profiles, or a period's metadata or groups. The period's name and span
-- are '' for profiles, and the players follow them. Returns a value or false for each.
--include record
--include tombstones
local record, tombstones, hash = unpack(KEYS)
local version, name, span = unpack(ARGV, 1, 3)
local refusal, fields = guard(record, version, 'p:' .. name)
if refusal then return refusal end
if span ~= '' and not fields[2] and tombstone_of(tombstones, span) == HAD_ENTRIES then return gone(record) end
return redis.call('HMGET', hash, unpack(ARGV, 4))
