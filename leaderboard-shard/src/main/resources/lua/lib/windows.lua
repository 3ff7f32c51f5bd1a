-- What a draft (see drafts.lua) of a rolling window needs beyond other periods. Its `window` has three more keys:
--
--   steps      a hash of each player's steps (see steps.lua). A ban leaves them there
--   oldest     a sorted set of the same players, by the second of their oldest step
--   metadata   a hash of the steps' metadata, under the second and the player. An entry has that of its newest step with any
--
-- The draft also has `stored_steps` and `steps`, which are like `stored` and `values` but '' for none.
--include drafts
--include period
--include steps

-- Follows load_draft. Returns false when one of the window's keys has vanished.
local function load_steps(draft)
  local window, wanted = draft.window, draft.wanted
  draft.stored_steps, draft.steps, draft.oldest = {}, {}, {}
  if not draft.state or #wanted == 0 then return true end
  for i, steps in ipairs(redis.call('HMGET', window.steps, unpack(wanted))) do
    draft.stored_steps[wanted[i]], draft.steps[wanted[i]] = steps or '', steps or ''
  end
  return not draft.state.has_players or redis.call('EXISTS', window.steps, window.oldest) == 2
end

-- The period by which the journal knows a step, as in the Java class WindowStep.
local function step_name(draft, second)
  return draft.name .. '@' .. second
end

local function step_document(draft, player, second)
  return redis.call('HGET', draft.window.metadata, second .. ' ' .. player)
end

-- Stores a step's metadata, or deletes it if that is false. The entry's follows at `refresh`.
local function set_step_document(draft, player, second, document)
  local field = second .. ' ' .. player
  if document then redis.call('HSET', draft.window.metadata, field, document) else redis.call('HDEL', draft.window.metadata, field) end
  draft.documents = draft.documents or {}
  draft.documents[player] = false
end

-- Replaces one of a player's steps. The value is false to take it out, and the document is nil to keep what it has.
local function set_step(draft, player, second, value, document)
  local _, _, _, documented = find_step(draft.steps[player], second)
  if not value then document = false end
  if document or (document == false and documented) then
    set_step_document(draft, player, second, document)
    documented = document
  end
  draft.steps[player] = with_step(draft.steps[player], second, value, documented)
end

-- Takes out the player's steps that start before this second.
local function drop_steps_before(draft, player, second)
  local steps = draft.steps[player]
  local _, first_old = find_step(steps, second)
  each_step(steps:sub(first_old), function(old, documented)
    if documented then set_step_document(draft, player, old, false) end
  end)
  draft.steps[player] = steps:sub(1, first_old - 1)
end

-- Gives the entry the metadata of its steps, if that may have changed.
local function refresh_document(draft, player)
  if not draft.documents or draft.documents[player] == nil then return end
  local newest = each_step(draft.steps[player], function(second, documented) return documented and second end)
  draft.documents[player] = newest and step_document(draft, player, newest) or false
end

-- Works out a player's entry after their steps have changed, and puts it out of sight if they are `hidden` by a ban.
local function refresh(draft, period, player, tie_break, hidden)
  local entry, oldest = entry_from(draft.steps[player], period.layout, tie_break)
  -- Submissions are refused before they can cause an overflow, but a void of some of them may leave one.
  while entry == nil do
    drop_steps_before(draft, player, oldest + 1)
    entry, oldest = entry_from(draft.steps[player], period.layout, tie_break)
  end
  draft.values[player], draft.oldest[player] = not hidden and entry, oldest
  if hidden and entry then
    redis.call('HSET', period.banned_entries, player, entry)
  elseif hidden then
    redis.call('HDEL', period.banned_entries, player)
  end
  if not entry then draft.groups[player] = false end
  refresh_document(draft, player)
end

-- Goes with save_draft.
local function save_steps(draft)
  local window, kept, oldest, gone = draft.window, {}, {}, {}
  for _, player in ipairs(draft.state and draft.wanted or {}) do
    local steps = draft.steps[player]
    if steps == '' and draft.stored_steps[player] ~= '' then
      gone[#gone + 1] = player
    elseif steps ~= draft.stored_steps[player] then
      local at = #kept
      kept[at + 1], kept[at + 2], oldest[at + 1], oldest[at + 2] = player, steps, draft.oldest[player], player
    end
  end
  if #kept > 0 then
    redis.call('HSET', window.steps, unpack(kept))
    redis.call('ZADD', window.oldest, unpack(oldest))
  end
  if #gone > 0 then
    redis.call('HDEL', window.steps, unpack(gone))
    redis.call('ZREM', window.oldest, unpack(gone))
  end
end

-- For a script that has the period as lib/period.lua gives it: a loaded draft of these players.
local function window_draft(period, state, players)
  local draft = new_draft(period, state)
  for _, player in ipairs(players) do want(draft, player) end
  load_draft(draft)
  load_steps(draft)
  return draft
end

-- Whether a ban has put the player's entry out of sight.
local function is_hidden(draft, player)
  return draft.stored_steps[player] ~= '' and not draft.stored[player]
end

local function save_window(draft, period)
  save_steps(draft)
  save_draft(draft, period.record, period.layout)
  update_state(period, draft.state)
end
