#!lua flags=allow-oom
-- One step of removing the entries that are all zero.
-- ARGV: 5 the member that the last step ended at (or ''), 6 how many to look at.
-- Returns how many went, and the member to go on after, or '' at the end.
--include record
--include order
--include one_period
--include zeros
local refusal, period = load_period()
if refusal then return refusal end
if not period or period.sealed then return {0, ''} end
local from = '(' .. (ARGV[5] == '' and zero or ARGV[5])
local members, dropped = redis.call('ZRANGEBYLEX', ranks, from, after_zeros, 'LIMIT', 0, ARGV[6]), {}
for _, member in ipairs(members) do
  if drop_if_zero(member) then dropped[#dropped + 1] = member end
end
if #dropped > 0 then
  if #dropped == #members then
    local first = redis.call('ZRANK', ranks, dropped[1])
    redis.call('ZREMRANGEBYRANK', ranks, first, first + #dropped - 1)
  else
    redis.call('ZREM', ranks, unpack(dropped))
  end
  save_period(period)
end
return {#dropped, #members == tonumber(ARGV[6]) and members[#members] or ''}
