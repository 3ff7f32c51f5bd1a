#!lua flags=allow-oom
-- Runs one small command that writes to a key of a shard, if the shard record allows it.
-- KEYS: record, the key.  ARGV: version, the command, its arguments after the key.
--include record
local refusal = guard(KEYS[1], ARGV[1])
if refusal then return refusal end
return {redis.call(ARGV[2], KEYS[2], unpack(ARGV, 3))}
