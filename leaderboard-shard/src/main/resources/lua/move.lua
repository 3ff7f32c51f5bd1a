#!lua flags=allow-oom
-- Moves one player's entry in one period: out of sight for a ban, back for its lifting, or out for good. `change` is the
-- pending change (see ban.lua), 'remove' or 'erase'.
-- Returns 'done' or, when the period is final and so stays as it is, 'kept' if
-- it holds an entry of the player and 'sealed' if not.
--include period
--include groups
--include journal
--include windows
local journal = open_journal(KEYS, ARGV)
local period, player, change = period_call()
local refusal, state = load_state(period)
if refusal then return refusal end
if not state then return {tombstone(period) and 'sealed' or 'done'} end
local value, hidden = redis.call('HGET', period.players, player), redis.call('HGET', period.banned_entries, player)
if state.sealed then return {(value or hidden) and 'kept' or 'sealed'} end
local for_good = change == 'remove' or change == 'erase'
if not for_good and redis.call('HGET', period.pending_bans, player) ~= change then return {'done'} end

if change:sub(1, 1) == 'l' then
  if hidden then
    local member = member_of(player, hidden, period.layout)
    if admits(state, member, period.layout) then redis.call('ZADD', period.ranks, 0, member) end
    redis.call('HSET', period.players, player, hidden)
    redis.call('HDEL', period.banned_entries, player)
  end
elseif value then
  redis.call('ZREM', period.ranks, member_of(player, value, period.layout))
  redis.call('HDEL', period.players, player)
  redis.call('HSET', period.banned_entries, player, value)
end
if for_good and period.window then
  local draft = window_draft(period, state, {player})
  each_step(draft.steps[player], function(second)
    add_record(journal, player, '', cell('e', step_name(draft, second), '', false) .. cell('R', '', '', false)
      .. cell('m', step_name(draft, second), '', false), '')
  end)
  drop_steps_before(draft, player, math.huge)
  save_steps(draft)
end
if for_good then
  redis.call('HDEL', period.banned_entries, player)
  redis.call('HDEL', period.metadata, player)
end
local groups = redis.call('HGET', period.grouping.hash, player)
regroup_one(period, player, value, groups, redis.call('HGET', period.players, player), not for_good and groups)
update_state(period, state)
-- A removal counts even with no entry, since a void may yet show that there should have been one. So does a lifting in a
-- rolling window, whose copy in a rebuild may still have a step that has left here.
if value or hidden or change == 'remove' or (period.window and change:sub(1, 1) == 'l') then
  local function current(kind, hash) return cell(kind, period.name, '', redis.call('HGET', hash, player)) end
  local cells = current('e', period.players) .. current('h', period.banned_entries) .. current('m', period.metadata)
  if groups then cells = cells .. current('q', period.grouping.hash) end
  add_record(journal, player, '', cells .. (for_good and cell('R', '', '', false) or ''), '')
end
return commit(journal, period.record, {'done'})
