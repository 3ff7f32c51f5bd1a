#!lua flags=allow-oom
-- Removes a period from one shard. It leaves a tombstone that says 'had_entries' or 'was_empty', or else 'nothing', which
-- lets the period open again and is only for an empty one. Returns 1, or 0 if it left a period that was not empty.
--include period
--include journal
local journal = open_journal(KEYS, ARGV)
local period, leaves = period_call()
local refusal = guard(period.record, period.version)
if refusal then return refusal end
if leaves == 'nothing' then
  if redis.call('EXISTS', period.players) + redis.call('EXISTS', period.banned_entries) > 0 then return {0} end
  drop_period(period, nil)
else
  local letter = leaves == 'had_entries' and HAD_ENTRIES or WAS_EMPTY
  drop_period(period, letter)
  add_record(journal, '', '', '', cell('g', period.name, '', letter))
end
return commit(journal, period.record, {1})
