-- Records what a script changes, in the same run. The Java classes JournalEntry and Cell read what is packed here, and Cell
-- lists the letters of the kinds.

-- Takes the stream and the shard's origin, which the Java method Shard.journaled adds, off the end of a call.
local function open_journal(keys, arguments)
  return {stream = table.remove(keys), origin = table.remove(arguments), records = {}}
end

-- A cell as a change leaves it. The value is false where it was deleted, and the subject '' for the record's player.
local function cell(kind, period, subject, value)
  value = value or ''
  return struct.pack('>c1Bc0Bc0Hc0', kind, #period, period, #subject, subject, #value, value)
end

-- Adds one record. Erasing the player later blanks all of it but `other_cells`.
local function add_record(journal, player, sent, own_cells, other_cells)
  journal.records[#journal.records + 1] =
    struct.pack('>Bc0Hc0Hc0Hc0', #player, player, #sent, sent, #own_cells, own_cells, #other_cells, other_cells)
end

-- Numbers the records and appends them to the stream as one entry. The reply gets the entry too, so that it is in two
-- places before anyone is told of the change. Returns the reply.
local function commit(journal, record, reply)
  local count = #journal.records
  if count > 0 then
    local first = redis.call('HINCRBY', record, 'n', count) - count + 1
    -- Lua hashes every byte of every string that it makes, so the entry is put together only once.
    journal.records[0] = journal.origin .. struct.pack('>I6', first)
    local entry = table.concat(journal.records, '', 0)
    reply[#reply + 1] = {journal.stream, redis.call('XADD', journal.stream, '*', 'r', entry), entry}
  end
  return reply
end
