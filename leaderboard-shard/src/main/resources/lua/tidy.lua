#!lua flags=allow-oom
-- Frees the receipts and rate-limit counts that a shard would otherwise keep until its next write.
-- KEYS: record, ids, old ids, limits.  ARGV: version, now, dedupe window (ms).
--include record
--include receipts
local record, ids, old_ids, limits = unpack(KEYS)
local version, now, window = unpack(ARGV)
local refusal, fields = guard(record, version, 'ids')
if refusal then return refusal end
if redis.call('EXISTS', ids, old_ids) > 0 then age_receipts(record, ids, old_ids, fields[2], now, window) end
local ends = redis.call('HGET', limits, '!ends')
if ends and tonumber(now) >= tonumber(ends) then redis.call('UNLINK', limits) end
return {}
