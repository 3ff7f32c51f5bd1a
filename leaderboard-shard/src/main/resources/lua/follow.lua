#!lua
-- Moves a player's entry in one period to the groups that the player is in now, unless the period is final. Returns nothing.
--include period
--include memberships
local journal = open_journal(KEYS, ARGV)
local period, player = period_call()
local refusal, state = load_state(period)
if refusal then return refusal end
if not state or state.sealed then return {} end
local value = redis.call('HGET', period.players, player)
local old = redis.call('HGET', period.grouping.hash, player)
local _, seat = split_seat(old)
local groups = with_seat(redis.call('HGET', period.memberships, player), seat)
if groups ~= old and (value or redis.call('HEXISTS', period.banned_entries, player) == 1) then
  regroup_one(period, player, value, old, value, groups)
  add_record(journal, player, '', cell('q', period.name, '', groups), '')
end
return commit(journal, period.record, {})
