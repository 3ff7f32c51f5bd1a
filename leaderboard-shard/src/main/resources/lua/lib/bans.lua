-- A banned player is in the sorted set `banned`, and has a note in `notes` for a ban from the board, in `game_notes` for one
-- from the game, or in both. A ban of format 1 has neither. `ends` has the players whose ban from the board ends by itself.

-- Stores the note of a ban from the board, or deletes it if that is false.
local function set_note(notes, ends, player, note)
  if note then redis.call('HSET', notes, player, note) else redis.call('HDEL', notes, player) end
  local ending = note and tonumber(cjson.decode(note)['until'])
  if ending then redis.call('ZADD', ends, ending, player) else redis.call('ZREM', ends, player) end
end
