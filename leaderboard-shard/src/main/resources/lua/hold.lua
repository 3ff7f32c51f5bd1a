#!lua flags=allow-oom
-- Makes an archived period look dropped to every other script, and keeps its keys. Returns nothing.
--include period
--include journal
local journal = open_journal(KEYS, ARGV)
local period = period_call()
local record, name = period.record, period.name
local refusal, fields = guard(record, period.version, 'p:' .. name, 's:' .. name)
if refusal then return refusal end
if not tombstone(period) then add_tombstone(period.tombstones, period.span, HAD_ENTRIES) end
if fields[2] then
  redis.call('HSET', record, 'h:' .. name, struct.pack('>Hc0', #fields[2], fields[2]) .. (fields[3] or ''))
  redis.call('HDEL', record, 'p:' .. name, 's:' .. name)
  redis.call('HINCRBY', record, 'dropped', 1)
end
add_record(journal, '', '', '', cell('g', name, '', HAD_ENTRIES))
return commit(journal, record, {})
