#!lua flags=allow-oom
-- Counts reads against the rate limit.
-- KEYS: record, limits.  ARGV: version, now, the window's end, its length, the limit, players...
-- Returns 1 for each player who is within the limit, else 0.
--include record
--include limits
local refusal = guard(KEYS[1], ARGV[1])
if refusal then return refusal end
begin_window(KEYS[2], ARGV[2], ARGV[3], ARGV[4])
local allowed = {}
for i = 6, #ARGV do allowed[i - 5] = within(KEYS[2], 'r', ARGV[i], tonumber(ARGV[5])) and 1 or 0 end
return allowed
