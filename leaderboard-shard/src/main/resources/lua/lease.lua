#!lua flags=allow-oom
-- Takes, renews or gives up a lease.
-- KEYS: the lease.  ARGV: the holder, its length in ms (0 gives it up).
-- Returns 1 when it was free or already the holder's, else 0.
local holder = redis.call('GET', KEYS[1])
if holder and holder ~= ARGV[1] then return {0} end
if ARGV[2] == '0' then redis.call('DEL', KEYS[1]) else redis.call('SET', KEYS[1], ARGV[1], 'PX', ARGV[2]) end
return {1}
