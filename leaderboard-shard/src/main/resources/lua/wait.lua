#!lua flags=allow-oom
-- Makes the submissions of the players who follow the arguments wait for up to `millis`. With none, it ends the wait.
-- Returns what the record now holds, which stays there until the wait ends.
--include record
--include waiting
local record = KEYS[1]
local version, millis = unpack(ARGV, 1, 2)
local refusal = guard(record, version)
if refusal then return refusal end
local waiting = string.format('%.0f', now_millis() + millis) .. '\0' .. table.concat(ARGV, '\0', 3) .. '\0'
if #ARGV == 2 then redis.call('HDEL', record, 'waiting') else redis.call('HSET', record, 'waiting', waiting) end
return {waiting}
