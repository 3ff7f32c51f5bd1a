#!lua
-- As load_period.lua, for a rolling window. Each cell is its kind, player and value, and the second of its step if it has one.
-- Entries are worked out from the steps, so a hidden entry only tells that the player is banned. Returns nothing.
--include windows
local period, tie_break = period_call()
local FIRST_CELL = 6
local refusal, state = load_state(period)
if refusal then return refusal end
redis.call('HINCRBY', period.record, 'loaded', 1)

local players, hidden = {}, {}
for at = FIRST_CELL, #ARGV, 4 do players[#players + 1] = ARGV[at + 1] end
local draft = window_draft(period, state or {}, players)
for _, player in ipairs(draft.wanted) do hidden[player] = is_hidden(draft, player) end
for at = FIRST_CELL, #ARGV, 4 do
  local kind, player, value, second = ARGV[at], ARGV[at + 1], ARGV[at + 2] ~= '' and ARGV[at + 2], tonumber(ARGV[at + 3])
  if kind == 'e' then
    set_step(draft, player, second, value)
  elseif kind == 'm' then
    local _, _, step = find_step(draft.steps[player], second)
    set_step(draft, player, second, step, value)
  elseif kind == 'q' then
    draft.groups[player] = value
  else
    hidden[player] = value
  end
  -- Nothing is known of a player with no steps. The first of their next ones comes with their groups.
  if draft.steps[player] == '' then hidden[player], draft.groups[player] = false, false end
end
for _, player in ipairs(draft.wanted) do
  if is_hidden(draft, player) then redis.call('HDEL', period.banned_entries, player) end
  refresh(draft, period, player, tie_break, hidden[player])
end
save_window(draft, period)
return {}
