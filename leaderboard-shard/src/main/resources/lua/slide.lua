#!lua flags=allow-oom
-- Takes the steps that start before the second `first` out of a rolling window, for up to `limit` players. A step is taken out in the
-- same run that changes the entry, so it leaves exactly once. Returns how many players it changed.
--include windows
--include journal
local journal = open_journal(KEYS, ARGV)
local period, first, tie_break, limit = period_call()
local refusal, state = load_state(period)
if refusal then return refusal end
local players = redis.call('ZRANGEBYSCORE', period.window.oldest, '-inf', '(' .. first, 'LIMIT', 0, limit)
if not state or #players == 0 then return {0} end

local draft = window_draft(period, state, players)
for _, player in ipairs(players) do
  drop_steps_before(draft, player, tonumber(first))
  refresh(draft, period, player, tie_break, is_hidden(draft, player))
end
save_window(draft, period)
-- A rebuild leaves old steps out by the clock, so the record only shows that the shard has changed since its snapshot.
add_record(journal, '', '', '', '')
return commit(journal, period.record, {#players})
