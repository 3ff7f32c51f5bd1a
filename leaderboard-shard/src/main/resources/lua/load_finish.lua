#!lua
-- Ends the loading of a shard. It is refused as lost unless the shard holds every step that it was sent. Its first journal
-- record is written here, so that a Redis which later goes back to a half-loaded shard is noticed. Returns nothing.
--include record
--include journal
local journal = open_journal(KEYS, ARGV)
local record, bans = unpack(KEYS)
local version, steps, now = unpack(ARGV)
local refusal, fields = guard(record, version, 'loaded')
if refusal then return refusal end
if (fields[2] or '0') ~= steps then return 'lost' end
redis.call('HSET', record, 'ids', now)
if redis.call('EXISTS', bans) == 1 then redis.call('HSET', record, 'bans', 1) end
add_record(journal, '', '', '', '')
return commit(journal, record, {})
