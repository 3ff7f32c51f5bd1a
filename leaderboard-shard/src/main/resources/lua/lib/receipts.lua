-- Receipts are kept in two generations. The older is dropped only when the newer is a whole window old, so each
-- lives at least that long, whatever the window is changed to.
local function age_receipts(record, ids, old_ids, began, now, window)
  if began and tonumber(now) - tonumber(began) < tonumber(window) then return end
  redis.call('UNLINK', old_ids)
  if redis.call('EXISTS', ids) == 1 then redis.call('RENAME', ids, old_ids) end
  redis.call('HSET', record, 'ids', now)
end
