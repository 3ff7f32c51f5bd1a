#!lua flags=allow-oom
-- Frees the receipts and rate-limit counts that a shard would otherwise keep until its next write. Times are in
-- milliseconds. Returns nothing.
--include record
--include receipts
local record, receipts, old_receipts, limits = unpack(KEYS)
local version, now, window = unpack(ARGV)
local refusal, fields = guard(record, version, 'ids')
if refusal then return refusal end
if redis.call('EXISTS', receipts) + redis.call('EXISTS', old_receipts) > 0 then
  age_receipts(record, receipts, old_receipts, fields[2], now, window)
end
local ends = redis.call('HGET', limits, '!ends')
if ends and tonumber(now) >= tonumber(ends) then redis.call('UNLINK', limits) end
return {}
