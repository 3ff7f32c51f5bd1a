-- While a void works out some players' entries, their submissions wait. The shard record's field `waiting` then holds the
-- time in milliseconds when that runs out, and each player between two 0x00.
local function now_millis()
  local time = redis.call('TIME')
  return time[1] * 1000 + math.floor(time[2] / 1000)
end

-- A submission that gets through after the time has run out ends the wait, which tells the void to start again.
local function must_wait(record, waiting, player)
  if not waiting:find('\0' .. player .. '\0', 1, true) then return false end
  if now_millis() < tonumber(waiting:match('^%d+')) then return true end
  redis.call('HDEL', record, 'waiting')
  return false
end
