#!lua flags=allow-oom
-- Replaces entries in one period with what a void has worked out. `waiting` is what wait.lua returned. `is_league` is followed for
-- each player by their id, the value that they should have now, and the new value and metadata; '' stands for none. It is
-- refused as superseded if anything has changed meanwhile. Returns 'done', or 'sealed' when the period is final.
--include period
--include drafts
--include memberships
local journal = open_journal(KEYS, ARGV)
local period, waiting, is_league = period_call()
local FIRST_PLAYER = 7
local refusal, state = load_state(period)
if refusal then return refusal end
if redis.call('HGET', period.record, 'waiting') ~= waiting then return 'superseded' end
if not state then return {tombstone(period) and 'sealed' or 'done'} end
if state.sealed then return {'sealed'} end

local draft = new_draft(period, state)
for at = FIRST_PLAYER, #ARGV, 4 do want(draft, ARGV[at]) end
load_draft(draft)
for at = FIRST_PLAYER, #ARGV, 4 do
  local player, expected = ARGV[at], ARGV[at + 1]
  if redis.call('HEXISTS', period.pending_bans, player) == 1 then return 'pending' end
  if (draft.stored[player] or redis.call('HGET', period.banned_entries, player) or '') ~= expected then return 'superseded' end
end

for at = FIRST_PLAYER, #ARGV, 4 do
  local player, value, document = ARGV[at], ARGV[at + 2] ~= '' and ARGV[at + 2], ARGV[at + 3] ~= '' and ARGV[at + 3]
  local expected, banned = ARGV[at + 1], redis.call('ZSCORE', period.bans, player)
  -- An entry that comes back after it was dropped has lost its groups, and takes the player's.
  local groups = value and draft.groups[player]
  if value and expected == '' then
    groups = with_seat(redis.call('HGET', period.memberships, player), is_league == 'true' and WAITING)
  end
  local regrouped = groups ~= draft.groups[player] and cell('q', period.name, '', groups) or ''
  add_record(journal, player, '', cell(banned and 'h' or 'e', period.name, '', value)
    .. cell('m', period.name, '', document) .. cell('M', '', '', document_of(draft, player)) .. regrouped, '')
  draft.documents[player], draft.groups[player] = document, groups
  if not banned then
    draft.values[player] = value
  elseif value then
    redis.call('HSET', period.banned_entries, player, value)
  else
    redis.call('HDEL', period.banned_entries, player)
  end
end
save_draft(draft, period.record, period.layout)
update_state(period, state)
return commit(journal, period.record, {'done'})
