#!lua flags=allow-oom
-- As correct.lua, for the steps of a rolling window. Each replacement is a player, the second of a step, the value that it should
-- have now, and the new value and metadata. A step that has left meanwhile stays out. Returns nothing.
--include windows
--include journal
local journal = open_journal(KEYS, ARGV)
local period, waiting, tie_break = period_call()
local FIRST_PLAYER = 7
local refusal, state = load_state(period)
if refusal then return refusal end
if redis.call('HGET', period.record, 'waiting') ~= waiting then return 'superseded' end
if not state then return {} end

local players = {}
for at = FIRST_PLAYER, #ARGV, 5 do players[#players + 1] = ARGV[at] end
local draft, present = window_draft(period, state, players), {}
for at = FIRST_PLAYER, #ARGV, 5 do
  local _, _, value = find_step(draft.steps[ARGV[at]], tonumber(ARGV[at + 1]))
  if value and value ~= ARGV[at + 2] then return 'superseded' end
  if value then present[#present + 1] = at end
end

for _, at in ipairs(present) do
  local player, second = ARGV[at], tonumber(ARGV[at + 1])
  local name, value, document = step_name(draft, second), ARGV[at + 3] ~= '' and ARGV[at + 3], ARGV[at + 4] ~= '' and ARGV[at + 4]
  add_record(journal, player, '', cell('e', name, '', value) .. cell('m', name, '', document)
    .. cell('M', '', '', step_document(draft, player, second)), '')
  set_step(draft, player, second, value, document)
end
for _, player in ipairs(draft.wanted) do refresh(draft, period, player, tie_break, is_hidden(draft, player)) end
save_window(draft, period)
return commit(journal, period.record, {})
