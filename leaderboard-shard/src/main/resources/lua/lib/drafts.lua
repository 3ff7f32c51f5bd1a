-- A draft holds the entries of one period that a section works on, so that each key is read once and written once.
-- `values` has the players' latest values, at slots[player] - base. Sections reuse drafts, since making tables would be
-- much of a small section's cost: each has a higher `base`, which voids the slots of those before.
local leaving, joining, stored = {}, {}, {}

local function new_draft()
  return {slots = {}, players = {}, size = 0, field = false, state = false, old = false, values = false, metadata = false}
end

-- `field` is the period's state in the shard record. A period that is sealed or has left gets no `values`.
local function begin_draft(draft, field)
  if field ~= draft.field then draft.field, draft.state = field, field and parse_state(field) end
  draft.size, draft.values, draft.metadata, draft.applied, draft.rejected = 0, false, false, 0, 0
end

local function want(draft, player, base)
  local slots = draft.slots
  if (slots[player] or 0) <= base then
    local size = draft.size + 1
    draft.size, slots[player], draft.players[size] = size, base + size, player
  end
end

-- Reads the wanted entries. Returns false when a key has vanished: writing would make it anew, and hide the loss where
-- no count can show it.
local function fill_draft(draft, ranks, players)
  local state = draft.state
  if not state or state.sealed or draft.size == 0 then return true end
  local old = call('HMGET', players, unpack(draft.players, 1, draft.size))
  draft.old, draft.values = old, {unpack(old)}
  if state.filled and not old[1] and call('EXISTS', players) == 0 then return false end
  return not (state.complete and state.listed and call('EXISTS', ranks) == 0)
end

-- Writes the values that changed, and returns whether there were any.
local function save_draft(draft, record, name, ranks, players, layout)
  local left, joined, changed = 0, 0, 0
  local olds, values, ids, state = draft.old, draft.values, draft.players, draft.state
  local everyone = not state.admit
  for slot = 1, draft.size do
    local old, value = olds[slot], values[slot]
    if value ~= old then
      local player = ids[slot]
      local old_member, member = old and member_of(player, old, layout), member_of(player, value, layout)
      if old and member ~= old_member then
        left = left + 1
        leaving[left] = old_member
      end
      if member ~= old_member and (everyone or admits(state, member, layout)) then
        joined = joined + 2
        joining[joined - 1], joining[joined] = '0', member
      end
      changed = changed + 2
      stored[changed - 1], stored[changed] = player, value
    end
  end
  if changed == 0 then return false end
  if left > 0 then call('ZREM', ranks, unpack(leaving, 1, left)) end
  if joined > 0 then call('ZADD', ranks, unpack(joining, 1, joined)) end
  call('HSET', players, unpack(stored, 1, changed))
  local listed = everyone or call('EXISTS', ranks) == 1
  if not state.filled or listed ~= state.listed then
    state.filled, state.listed, draft.field = true, listed, nil
    save_state(record, name, state)
  end
  return true
end
