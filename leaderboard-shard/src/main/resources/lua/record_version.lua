#!lua flags=allow-oom
-- Tells a shard of a board's version, after which it refuses callers that hold an older one.
-- KEYS: record, bans.  ARGV: version, '1' to make the record if it is missing.
local version = redis.call('HGET', KEYS[1], 'version')
if (version and tonumber(version) <= tonumber(ARGV[1])) or (not version and ARGV[2] == '1') then
  redis.call('HSET', KEYS[1], 'version', ARGV[1])
  if redis.call('EXISTS', KEYS[2]) == 1 then redis.call('HSET', KEYS[1], 'bans', 1) end
end
return {}
