#!lua flags=allow-oom
-- Gives a shard that has lost its record one tombstone back, as it is stored. Returns nothing.
local tombstones, tombstone = KEYS[1], ARGV[1]
redis.call('ZADD', tombstones, 0, tombstone)
return {}
