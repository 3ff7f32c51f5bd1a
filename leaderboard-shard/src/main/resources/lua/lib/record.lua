-- The shard record is a hash that only creating a board makes:
--   version     the board's version      bans   present while anyone is banned
--   ids         when the current generation of receipts began
--   p:PERIOD    a live period's state    s:PERIOD  its seal    t:PERIOD  the token of the refill under way
--   z:PERIOD    present when a trim has unranked entries that score zero
--   d:PERIOD    how far the seal has come in dropping zeros
--   i:RUN       how far an import has come      dropped  rises whenever a period leaves

-- Returns a refusal, or nil and the named fields (from index 2).
local function guard(record, version, ...)
  local fields = redis.call('HMGET', record, 'version', ...)
  if not fields[1] then return 'lost' end
  if tonumber(fields[1]) > tonumber(version) then return 'stale' end
  return nil, fields
end

-- A state is 'o' (open), 'd' (sealed, but its zeros are still being dropped) or 's' (sealed); then '0' (no entries),
-- '1' (some) or '2' (some, all trimmed); and two cut-offs once trimmed:
-- the sorted set takes members before `admit`, and holds every member before `complete`.
local function parse_state(state)
  local phase, filled = state:byte(1, 2)
  local period = {sealed = phase ~= 111, dropping = phase == 100, filled = filled ~= 48, listed = filled == 49}
  if #state > 2 then period.admit, period.complete = struct.unpack('Bc0Bc0', state, 3) end
  return period
end

local function save_state(record, name, period)
  local phase = period.dropping and 'd' or period.sealed and 's' or 'o'
  local state = phase .. (period.listed and '1' or period.filled and '2' or '0')
  if period.complete then
    state = state .. struct.pack('Bc0Bc0', #period.admit, period.admit, #period.complete, period.complete)
  end
  redis.call('HSET', record, 'p:' .. name, state)
end

-- Whether the sizes of a period's hash and sorted set show that one of them has vanished.
local function damaged(period, total, members)
  return (period.filled and total == 0) or (period.listed and members == 0)
    or members > total or (not period.complete and members < total)
end
