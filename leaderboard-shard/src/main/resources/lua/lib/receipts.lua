-- A receipt remembers a submission's idempotency key, under a digest of it. Receipts are kept in two generations. The
-- older is dropped only when the newer is a whole window old, so each receipt lives at least that long, whatever the
-- window is changed to.
local function age_receipts(record, receipts, old_receipts, began, now, window)
  if began and tonumber(now) - tonumber(began) < tonumber(window) then return end
  redis.call('UNLINK', old_receipts)
  -- RENAME is refused while the slot is moving. The receipts then age later.
  if redis.call('EXISTS', receipts) == 1 and redis.pcall('RENAME', receipts, old_receipts).err then return end
  redis.call('HSET', record, 'ids', now)
end

-- The receipt for each of these digests, or false.
local function find_receipts(receipts, old_receipts, digests)
  local recent, older = redis.call('HMGET', receipts, unpack(digests)), redis.call('HMGET', old_receipts, unpack(digests))
  local found = {}
  for i = 1, #digests do found[digests[i]] = recent[i] or older[i] end
  return found
end

-- A receipt's last byte has a bit for each cadence whose period was closed to the submission.
local function with_closed_cadences(receipt, bits)
  return bits == 0 and receipt or receipt:sub(1, -2) .. string.char(receipt:byte(-1) + bits)
end
