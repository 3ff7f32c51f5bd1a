#!lua flags=allow-oom
-- Seats entries that wait for a division, even in a sealed period. The arguments below are followed by pairs of a player and their
-- tier. A division's label is 'league:', its tier, '/', the shard's `place` and a number. Returns nothing.
--include period
--include drafts
--include memberships
local journal = open_journal(KEYS, ARGV)
local period, size, place = period_call()
local FIRST_PLAYER = 7
local refusal, state = load_state(period)
if refusal then return refusal end
if not state then return {} end

-- For each tier, the number of the division that is filling and how many it has seated.
local field = 'l:' .. period.name
local filling = cjson.decode(redis.call('HGET', period.record, field) or '{}')

local function label_of(tier, number) return 'league:' .. tier .. '/' .. place .. '.' .. number end

local function players_in(tier, number)
  local total = redis.call('HGET', period.grouping.totals, label_of(tier, number))
  return total and struct.unpack('>d', total) or 0
end

-- A rebuild does not bring the field back, so the latest division is found from the totals.
local function latest_division(tier)
  local number = 1
  while players_in(tier, number + 1) > 0 do number = number + 1 end
  return {number = number, seated = players_in(tier, number)}
end

local function next_seat(tier)
  local division = filling[tier] or latest_division(tier)
  while division.seated >= tonumber(size) do
    division = {number = division.number + 1, seated = players_in(tier, division.number + 1)}
  end
  division.seated, filling[tier] = division.seated + 1, division
  return label_of(tier, division.number)
end

local draft = new_draft(period, state)
for at = FIRST_PLAYER, #ARGV, 2 do want(draft, ARGV[at]) end
load_draft(draft)
for at = FIRST_PLAYER, #ARGV, 2 do
  local player = ARGV[at]
  local groups, seat = split_seat(draft.groups[player])
  if seat == WAITING and draft.values[player] then
    draft.groups[player] = with_seat(groups, next_seat(ARGV[at + 1]))
    add_record(journal, player, '', cell('q', period.name, '', draft.groups[player]), '')
  end
end
save_draft(draft, period.record, period.layout)
redis.call('HSET', period.record, field, cjson.encode(filling))
return commit(journal, period.record, {})
