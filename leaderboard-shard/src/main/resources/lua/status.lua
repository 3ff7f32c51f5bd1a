#!lua flags=no-writes
-- Checks a shard's record against the caller's version. Returns how many periods have left the shard, and how many
-- erasures the board has had.
--include record
local record, version = KEYS[1], ARGV[1]
local refusal, fields = guard(record, version, 'dropped', 'erasures')
return refusal or {fields[2] or 0, fields[3] or 0}
