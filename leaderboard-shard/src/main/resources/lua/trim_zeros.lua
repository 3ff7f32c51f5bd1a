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
local dropped, after = drop_ranked_zeros(keys, ARGV[5], ARGV[6], layout)
if dropped > 0 then save_period(period) end
return {dropped, after}
