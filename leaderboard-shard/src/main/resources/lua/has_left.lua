#!lua flags=no-writes
-- Returns 1 when a shard has a period's tombstone or has lost its record, and otherwise 0.
--include tombstones
local record, tombstones = unpack(KEYS)
local span = ARGV[1]
return {(redis.call('EXISTS', record) == 0 or tombstone_of(tombstones, span)) and 1 or 0}
