#!lua
-- One step of a rebuild: stores cells of one period, in order. Each is its kind, subject and value (see the Java class
-- Cell). A seal does not stop later cells, which may come from a shard that was sealed later. Returns nothing.
--include period
--include drafts
local period = period_call()
local FIRST_CELL = 5
local refusal, state = load_state(period)
if refusal then return refusal end
redis.call('HINCRBY', period.record, 'loaded', 1)
if not state and tombstone(period) then return {} end
state = state or {}

local draft, entries, groups = new_draft(period, state), {}, {}
for at = FIRST_CELL, #ARGV, 3 do
  local kind, player, value = ARGV[at], ARGV[at + 1], ARGV[at + 2] ~= '' and ARGV[at + 2]
  if kind == 'e' then
    want(draft, player)
    entries[player] = value
  elseif kind == 'q' then
    want(draft, player)
    groups[player] = value
  elseif kind == 'm' then
    draft.documents[player] = value
  elseif kind == 'h' then
    if value then redis.call('HSET', period.banned_entries, player, value) else redis.call('HDEL', period.banned_entries, player) end
  elseif kind == 's' then
    state.sealed, state.dropping = true, cjson.decode(value).dropZeros
    redis.call('HSETNX', period.record, 's:' .. period.name, value)
  else
    drop_period(period, value)
    return {}
  end
end

load_draft(draft)
for player, value in pairs(entries) do draft.values[player] = value end
for player, labels in pairs(groups) do draft.groups[player] = labels end
save_draft(draft, period.record, period.layout)
update_state(period, state)
return {}
