#!lua flags=allow-oom
-- Joins old tombstones of one series into one, which then covers the gaps between them too. It takes up to `limit` of those
-- before the span, and leaves the newest `kept` of them alone. Returns how many it joined.
--include record
--include tombstones
local record, tombstones = unpack(KEYS)
local version, span, kept, limit = unpack(ARGV)
local refusal = guard(record, version)
if refusal then return refusal end
local series, before = split_span(span)
local count = math.min(redis.call('ZLEXCOUNT', tombstones, '[' .. series, '(' .. series .. before) - kept, tonumber(limit))
if count < 2 then return {0} end
local old = redis.call('ZRANGEBYLEX', tombstones, '[' .. series, '+', 'LIMIT', 0, count)
local from = split_tombstone(old[1])
local _, to = split_tombstone(old[count])
redis.call('ZREM', tombstones, unpack(old))
redis.call('ZADD', tombstones, 0, series .. from .. to .. HAD_ENTRIES)
return {count}
