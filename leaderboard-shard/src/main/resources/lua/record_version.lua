#!lua flags=allow-oom
-- Tells a shard of a board's version, after which it refuses callers that hold an older one. A record that is missing is
-- made only if `create` is 'true'. Returns nothing.
local record, bans = unpack(KEYS)
local version, create = unpack(ARGV)
local stored = redis.call('HGET', record, 'version')
if (stored and tonumber(stored) <= tonumber(version)) or (not stored and create == 'true') then
  redis.call('HSET', record, 'version', version)
  if redis.call('EXISTS', bans) == 1 then redis.call('HSET', record, 'bans', 1) end
end
return {}
