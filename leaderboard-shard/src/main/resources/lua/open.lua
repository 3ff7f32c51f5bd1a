#!lua
-- Lets a shard take scores for a period, unless the period has been sealed there. Returns nothing.
--include period
local period = period_call()
local refusal, state = load_state(period)
if refusal then return refusal end
if not state and not tombstone(period) then update_state(period, {}) end
return {}
