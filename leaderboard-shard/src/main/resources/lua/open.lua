#!lua
-- Lets a shard take scores for a period, unless it has been sealed there.
--include record
--include order
--include marks
--include one_period
local refusal, period = load_period()
if refusal then return refusal end
if not period and not mark_of(marks, span) then save_period({}) end
return {}
