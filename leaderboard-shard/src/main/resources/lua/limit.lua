#!lua flags=allow-oom
-- Counts a read for each of the players who follow the arguments below. Returns 1 for each who is within the rate limit,
-- and 0 for each who is not.
--include record
--include limits
local record, limits = unpack(KEYS)
local version, now, window_ends, window_length, limit = unpack(ARGV, 1, 5)
local refusal = guard(record, version)
if refusal then return refusal end
begin_window(limits, now, window_ends, window_length)
local allowed = {}
for i, player in ipairs({unpack(ARGV, 6)}) do allowed[i] = within(limits, 'r', player, tonumber(limit)) and 1 or 0 end
return allowed
