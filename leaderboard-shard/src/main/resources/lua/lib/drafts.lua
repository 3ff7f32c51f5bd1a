-- A draft holds the entries of one period that a script works on, so that each key is read once and written
-- once. It has the period's name and keys, and:
--
--   state       the period's state, if it takes scores
--   wanted      the players whom the submissions name
--   stored      their values as Redis has them, or false for a new player
--   values      their values after the changes so far, or false for none
--   documents   their new metadata, or false to remove it
--
-- With a `grouping` (see groups.lua) it also has `stored_groups` and `groups`, which are like `stored` and `values`.
--include record
--include groups

-- A draft for a script that has the period as lib/period.lua gives it.
local function new_draft(period, state)
  return {
    name = period.name, ranks = period.ranks, players = period.players, metadata = period.metadata, grouping = period.grouping,
    window = period.window,
    state = state, wanted = {}, stored = {}, values = {}, documents = {},
  }
end

local function want(draft, player)
  if draft.stored[player] == nil then draft.stored[player], draft.wanted[#draft.wanted + 1] = false, player end
end

-- Reads the wanted entries. Returns false when one of the period's keys has vanished: a write would create it again,
-- and the loss could no longer be noticed.
local function load_draft(draft)
  local state, wanted, stored, values = draft.state, draft.wanted, draft.stored, draft.values
  if not state or #wanted == 0 then return true end
  local found = redis.call('HMGET', draft.players, unpack(wanted))
  for i = 1, #wanted do stored[wanted[i]], values[wanted[i]] = found[i], found[i] end
  if draft.grouping then
    draft.stored_groups, draft.groups = {}, {}
    for i, groups in ipairs(redis.call('HMGET', draft.grouping.hash, unpack(wanted))) do
      draft.stored_groups[wanted[i]], draft.groups[wanted[i]] = groups, groups
    end
  end
  if state.has_players and not found[1] and redis.call('EXISTS', draft.players) == 0 then return false end
  return not (state.complete and state.has_ranks and redis.call('EXISTS', draft.ranks) == 0)
end

-- The player's metadata after the submissions so far, or false.
local function document_of(draft, player)
  draft.documents = draft.documents or {}
  if draft.documents[player] ~= nil then return draft.documents[player] end
  return redis.call('HGET', draft.metadata, player)
end

local function save_documents(draft)
  local kept, removed = {}, {}
  for player, document in pairs(draft.documents) do
    if document then kept[#kept + 1], kept[#kept + 2] = player, document else removed[#removed + 1] = player end
  end
  if #kept > 0 then redis.call('HSET', draft.metadata, unpack(kept)) end
  if #removed > 0 then redis.call('HDEL', draft.metadata, unpack(removed)) end
end

local function save_groups(draft, layout)
  local changes = new_regrouping(draft.grouping, layout)
  for _, player in ipairs(draft.wanted) do
    regroup(changes, player, draft.stored[player], draft.stored_groups[player], draft.values[player], draft.groups[player])
  end
  save_regrouping(changes)
end

-- Writes what has changed. A caller that removes entries must then update the period's state.
local function save_draft(draft, record, layout)
  local state, wanted = draft.state, draft.wanted
  if not state then return end
  local leaving, joining, changed, left, joined, count = {}, {}, {}, 0, 0, 0
  for i = 1, #wanted do
    local player = wanted[i]
    local old, value = draft.stored[player], draft.values[player]
    if value ~= old then
      local old_member, member = old and member_of(player, old, layout), value and member_of(player, value, layout)
      if member ~= old_member then
        if old then left, leaving[left + 1] = left + 1, old_member end
        if value and admits(state, member, layout) then
          joined, joining[joined + 1], joining[joined + 2] = joined + 2, '0', member
        end
      end
      if value then
        count, changed[count + 1], changed[count + 2] = count + 2, player, value
      else
        redis.call('HDEL', draft.players, player)
      end
    end
  end
  if draft.documents then save_documents(draft) end
  if draft.groups then save_groups(draft, layout) end
  if left > 0 then redis.call('ZREM', draft.ranks, unpack(leaving, 1, left)) end
  if joined > 0 then redis.call('ZADD', draft.ranks, unpack(joining, 1, joined)) end
  if count == 0 then return end
  redis.call('HSET', draft.players, unpack(changed, 1, count))
  local has_ranks = not state.admit or redis.call('EXISTS', draft.ranks) == 1
  if not state.has_players or has_ranks ~= state.has_ranks then
    state.has_players, state.has_ranks = true, has_ranks
    save_state(record, draft.name, state)
  end
end
