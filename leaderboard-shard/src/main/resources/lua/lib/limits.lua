-- Forgets the counts of a rate-limit window that has ended, or that ends later than the board's setting allows.
-- An instance whose clock is a little behind keeps counting in the newer window.
local function begin_window(limits, now, ends, length)
  local window = redis.call('HMGET', limits, '!ends', '!length')
  if window[2] ~= length or tonumber(now) >= tonumber(window[1]) then
    redis.call('UNLINK', limits)
    redis.call('HSET', limits, '!ends', ends, '!length', length)
  end
end

-- Counts one request of a kind ('s' or 'r') and says whether it is within the limit.
local function within(limits, kind, player, limit)
  return redis.call('HINCRBY', limits, kind .. player, 1) <= limit
end
