#!lua
-- One step of a rebuild: stores cells that belong to no period, in order. Each is its kind, subject and value (see the
-- Java class Cell). Returns nothing.
--include record
--include bans
local record, tombstones, bans, pending_bans, receipts, profiles, notes, game_notes, ends, memberships = unpack(KEYS)
local refusal = guard(record, ARGV[1])
if refusal then return refusal end
redis.call('HINCRBY', record, 'loaded', 1)
local hashes = {c = pending_bans, r = receipts, p = profiles, i = record, G = game_notes, j = memberships}
local sets = {t = tombstones, b = bans}
for at = 2, #ARGV, 3 do
  local kind, subject, value = unpack(ARGV, at, at + 2)
  if kind == 'n' then
    set_note(notes, ends, subject, value ~= '' and value)
  elseif value == '' then
    redis.call(sets[kind] and 'ZREM' or 'HDEL', sets[kind] or hashes[kind], subject)
  elseif sets[kind] then
    redis.call('ZADD', sets[kind], 0, subject)
  else
    redis.call('HSET', hashes[kind], subject, value)
  end
end
return {}
