#!lua flags=allow-oom
-- Records the version of the stored format, which also says that the catalogue is whole. Returns nothing.
local boards, format = KEYS[1], ARGV[1]
redis.call('HSET', boards, '!format', format)
return {}
