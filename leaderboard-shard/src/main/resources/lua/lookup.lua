#!lua flags=no-writes
-- Reads players' fields from one hash of a shard: its profiles, or a period's values or metadata. The span is '' for
-- profiles, and the players follow it. Returns a value or false for each.
--include record
--include tombstones
local record, tombstones, hash = unpack(KEYS)
local version, span = unpack(ARGV, 1, 2)
local refusal = guard(record, version)
if refusal then return refusal end
if span ~= '' and tombstone_of(tombstones, span) == HAD_ENTRIES then return gone(record) end
return redis.call('HMGET', hash, unpack(ARGV, 3))
