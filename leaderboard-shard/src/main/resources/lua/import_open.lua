#!lua flags=allow-oom
-- Lets a shard take the rows of an import. Its progress starts at nothing, unless it has some already. The run
-- itself is kept in the catalogue, and is only journaled here. Returns nothing.
--include record
--include import_progress
local journal = open_journal(KEYS, ARGV)
local record = KEYS[1]
local version, import_field, run = unpack(ARGV)
local refusal, fields = guard(record, version, import_field)
if refusal then return refusal end
if not fields[2] then save_progress(record, journal, import_field, parse_progress(struct.pack('>ddd', 0, 0, 0))) end
add_record(journal, '', '', '', cell('u', '', '', run))
return commit(journal, record, {})
