#!lua flags=no-writes
-- One step of a scan over all of a period's entries, ranked or not.
-- ARGV: 5 the scan's cursor, 6 the key that wanted members are not before, 7 how many entries to look at.
-- Returns the next cursor ('0' at the end) and the members joined by 0x00.
--include record
--include order
--include marks
--include one_period
-- Entries mean the same under every version, and a change to the board need not restart a long scan.
version = math.huge
local refusal, period = load_period()
if refusal then return refusal end
if not period and mark_of(marks, span) == 'g' then return 'gone' end
local step, found = redis.call('HSCAN', players, ARGV[5], 'COUNT', ARGV[7]), {}
for i = 1, #step[2], 2 do
  local member = member_of(step[2][i], step[2][i + 1], zero)
  if not less(member, ARGV[6]) then found[#found + 1] = member end
end
return {step[1], table.concat(found, '\0')}
