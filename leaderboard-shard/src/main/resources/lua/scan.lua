#!lua flags=no-writes
-- One step of a scan over all of a period's entries, ranked or not.
-- ARGV: 5 the scan's cursor, 6 the key that wanted members are not before, 7 how many entries to look at,
--       8 '1' to give their metadata too.
-- Returns the next cursor ('0' at the end), the members joined by 0x00, and a list of their metadata if any has some.
--include record
--include order
--include marks
--include one_period
-- Entries mean the same under every version, and a change to the board need not restart a long scan.
version = math.huge
local refusal, period = load_period()
if refusal then return refusal end
if not period and mark_of(marks, span) == 'g' then return 'gone' end
local step, members, ids, documents = redis.call('HSCAN', players, ARGV[5], 'COUNT', ARGV[7]), {}, {}, {}
for i = 1, #step[2], 2 do
  local member = member_of(step[2][i], step[2][i + 1], layout)
  if ARGV[6] == '' or not less(member, ARGV[6]) then members[#members + 1], ids[#ids + 1] = member, step[2][i] end
end
if ARGV[8] == '1' and redis.call('EXISTS', metadata) == 1 then
  for i, player in ipairs(ids) do documents[i] = redis.call('HGET', metadata, player) end
end
return {step[1], table.concat(members, '\0'), documents}
