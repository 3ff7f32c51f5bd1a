#!lua flags=allow-oom
-- Notes since when profiles have been unused, and deletes those that have been so for `keep` milliseconds. The arguments
-- below are followed by pairs of a player and 'true' if their profile is in use. Returns nothing.
--include record
--include journal
local journal = open_journal(KEYS, ARGV)
local record, profiles, unused = unpack(KEYS)
local version, now, keep = unpack(ARGV, 1, 3)
local refusal = guard(record, version)
if refusal then return refusal end
for at = 4, #ARGV, 2 do
  local player, in_use = ARGV[at], ARGV[at + 1] == 'true'
  local since = redis.call('HGET', unused, player)
  if in_use or redis.call('HEXISTS', profiles, player) == 0 then
    redis.call('HDEL', unused, player)
  elseif not since then
    redis.call('HSET', unused, player, now)
  elseif now - since >= tonumber(keep) then
    redis.call('HDEL', profiles, player)
    redis.call('HDEL', unused, player)
    add_record(journal, player, '', cell('p', '', '', false), '')
  end
end
return commit(journal, record, {})
