#!lua flags=allow-oom
-- One step of removing the entries that are all zero. It looks at up to `limit` members after the given one, or from the
-- first if that is ''. Returns how many went, and the member to go on after, which is '' at the end.
--include period
--include zeros
--include journal
local journal = open_journal(KEYS, ARGV)
local period, after, limit = period_call()
local refusal, state = load_state(period)
if refusal then return refusal end
if not state or state.sealed then return {0, ''} end
local dropped, last = drop_ranked_zeros(period, journal, after, limit)
if dropped > 0 then update_state(period, state) end
return commit(journal, period.record, {dropped, last})
