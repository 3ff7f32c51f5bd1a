-- The catalogue holds "INCARNATION VERSION JSON" under each board's name. Returns the first two.
local function catalogued(boards, board)
  local entry = redis.call('HGET', boards, board)
  if entry then
    local incarnation, version = entry:match('^(%d+) (%d+)')
    return incarnation, tonumber(version)
  end
end

-- Whether the caller holds the catalogue's version of the board.
local function is_current(boards, board, incarnation, version)
  local stored, stored_version = catalogued(boards, board)
  return stored == incarnation and stored_version <= tonumber(version)
end
