#!lua flags=no-writes
-- One step of a scan over a period's entries from a bound on, ranked or not, and within the group `label` unless that is ''.
-- It looks at about `limit` entries.
-- Returns the next cursor ('0' at the end), the members joined by 0x00, and a list of their metadata if any has some.
--include period
local period, cursor, bound, limit, with_metadata, label = period_call()
-- Entries mean the same under every version, so a change to the board need not restart a long scan.
period.version = math.huge
local refusal, state = load_state(period)
if refusal then return refusal end
if not state and tombstone(period) == HAD_ENTRIES then return gone(period.record) end
local next_cursor, fields = unpack(redis.call('HSCAN', period.players, cursor, 'COUNT', limit))
local members, documents = {}, {}
local has_metadata = with_metadata == 'true' and redis.call('EXISTS', period.metadata) == 1
for i = 1, #fields, 2 do
  local member = member_of(fields[i], fields[i + 1], period.layout)
  local is_inside = label == '' or redis.call('ZSCORE', period.grouping.ranks, label .. '\0' .. member)
  if is_inside and (bound == '' or not less(member, bound)) then
    members[#members + 1] = member
    if has_metadata then documents[#members] = redis.call('HGET', period.metadata, fields[i]) end
  end
end
return {next_cursor, table.concat(members, '\0'), documents}
