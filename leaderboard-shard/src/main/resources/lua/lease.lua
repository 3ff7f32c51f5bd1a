#!lua flags=allow-oom
-- Takes or renews a lease for some milliseconds, or gives it up when that is 0. Returns 1 when the lease was free or
-- already the caller's, and otherwise 0.
local lease = KEYS[1]
local caller, millis = unpack(ARGV)
local holder = redis.call('GET', lease)
if holder and holder ~= caller then return {0} end
if millis == '0' then redis.call('DEL', lease) else redis.call('SET', lease, caller, 'PX', millis) end
return {1}
