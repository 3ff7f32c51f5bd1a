#!lua flags=allow-oom
-- Makes a period final in one shard, and records the seal unless the shard has one. Refused while a ban is under way. If
-- the seal drops zeros, the shard stops taking scores at once, and each call then looks at up to `limit` entries.
-- Returns the shard's seal, its number of players, and 1 if it is final or 0 if it needs another call.
--include period
--include zeros
--include journal
local journal = open_journal(KEYS, ARGV)
local period, seal, limit = period_call()
local record, name = period.record, period.name
local refusal, state = load_state(period)
if refusal then return refusal end
if not state then
  local letter = tombstone(period)
  if letter then return letter == HAD_ENTRIES and gone(record) or {seal, 0, 1} end
  state = {}
end
if not state.sealed then
  if redis.call('EXISTS', period.pending_bans) == 1 then return 'pending' end
  state.sealed, state.dropping = true, cjson.decode(seal).dropZeros
  add_record(journal, '', '', '', cell('s', name, '', seal))
end
if state.dropping then
  local drop = redis.call('HEXISTS', record, 'z:' .. name) == 1 and drop_scanned_zeros or drop_ranked_zeros
  local _, position = drop(period, journal, redis.call('HGET', record, 'd:' .. name) or '', limit)
  redis.call('HSET', record, 'd:' .. name, position)
  state.dropping = position ~= ''
end
update_state(period, state)
redis.call('HSETNX', record, 's:' .. name, seal)
local players = redis.call('HLEN', period.players)
return commit(journal, record, {redis.call('HGET', record, 's:' .. name), players, state.dropping and 0 or 1})
