-- The shard record is a hash that only creating a board makes, so a missing one means that Redis has lost data.
--
--   version    the board's version
--   n          the number of its latest journal record
--   bans       present while anyone is banned
--   waiting    the players whose submissions wait for a void (see waiting.lua)
--   ids        when the current generation of receipts began
--   dropped    how many periods have left the shard
--   erasures   how many erasures the board has had
--   loaded     how many steps a rebuild has loaded into it
--   p:PERIOD   a live period's state, as below
--   s:PERIOD   its seal
--   h:PERIOD   in place of those two, while the copy of an archived period is held
--   d:PERIOD   how far its seal has come in dropping zeros
--   l:PERIOD   which divisions of its league are filling (see seat.lua)
--   t:PERIOD   the token of the refill that is under way
--   z:PERIOD   present when a trim has unranked entries that score zero
--   i:RUN...   how far an import has come (see import_progress.lua)

-- Checks that the shard is there and that the caller's version of the board is current. Returns a refusal, or nil and a
-- list of the version and the named fields.
local function guard(record, version, ...)
  local fields = redis.call('HMGET', record, 'version', ...)
  if not fields[1] then return 'lost' end
  if tonumber(fields[1]) > tonumber(version) then return 'stale' end
  return nil, fields
end

-- The refusal for a period that has left Redis. Its reader goes on to cached archive rows, and needs the count of
-- erasures to know that they are still good.
local function gone(record)
  return 'gone ' .. (redis.call('HGET', record, 'erasures') or 0)
end

-- A period's state starts with its phase: 'o' (open), 'd' (sealed, but its zeros are still being dropped) or 's'
-- (sealed). Then comes '0' (no entries), '1' (some) or '2' (some, but all are trimmed). Once it has been trimmed, two
-- cut-offs follow: the sorted set takes members before `admit`, and holds every member before `complete`.
local function parse_state(text)
  local phase, contents = text:sub(1, 1), text:sub(2, 2)
  local state = {sealed = phase ~= 'o', dropping = phase == 'd', has_players = contents ~= '0', has_ranks = contents == '1'}
  if #text > 2 then state.admit, state.complete = struct.unpack('Bc0Bc0', text, 3) end
  return state
end

local function save_state(record, name, state)
  local phase = state.dropping and 'd' or state.sealed and 's' or 'o'
  local text = phase .. (state.has_ranks and '1' or state.has_players and '2' or '0')
  if state.complete then
    text = text .. struct.pack('Bc0Bc0', #state.admit, state.admit, #state.complete, state.complete)
  end
  redis.call('HSET', record, 'p:' .. name, text)
end

-- Whether the sizes of a period's hash and sorted set show that one of them has vanished.
local function damaged(state, players, members)
  return (state.has_players and players == 0) or (state.has_ranks and members == 0)
    or members > players or (not state.complete and members < players)
end
