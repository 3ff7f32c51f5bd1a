#!lua flags=no-writes
-- Reads windows of one period from the shards that share this call, all at one instant.
--
-- KEYS: for each shard: record, marks, ranks, players.
-- ARGV: version, period, span, zero; then for each probe: its kind, its anchor, and how many rows each shard is to give
--       before and from the anchor. The kind is 0 when the anchor is a key, N when it is a player of this call's Nth
--       shard, and -N when it is an index into that shard.
--
-- Returns the shards' states, packed: for each, its phase (o or s), players, members, ranked members, and cut-off;
-- then the seal, or ''; then for each probe, packed: the anchor's member, each shard's count of members before the
-- anchor, and each shard's rows, joined by 0x00. A probe whose player or index is not there gives ''.
local version, name, span, zero = unpack(ARGV, 1, 4)
--include record
--include order
--include marks
local call, pack = redis.call, struct.pack

local shards, states, seal, sets, sizes = #KEYS / 4, {}, '', {}, {}
for i = 1, shards do
  local record, marks, ranks, players = unpack(KEYS, 4 * i - 3, 4 * i)
  local refusal, fields = guard(record, version, 'p:' .. name)
  if refusal then return refusal end
  local sealed, total, members, ranked, cutoff = false, 0, 0, 0, ''
  if fields[2] then
    local period = parse_state(fields[2])
    sealed, total, members = period.sealed, call('HLEN', players), call('ZCARD', ranks)
    if damaged(period, total, members) then return 'lost' end
    ranked = period.complete and call('ZLEXCOUNT', ranks, '-', '(' .. period.complete) or members
    cutoff = period.complete or ''
    if sealed and seal == '' then seal = call('HGET', record, 's:' .. name) or '' end
  else
    local mark = mark_of(marks, span)
    if mark == 'g' then return 'gone' end
    sealed = mark == 'v'
  end
  states[i] = pack('>c1I4I4I4I4c0', sealed and 's' or 'o', total, members, ranked, #cutoff, cutoff)
  sets[i], sizes[i] = ranks, members
end

local reply, counts, format = {table.concat(states), seal}, {}, '>I4c0' .. string.rep('I4', shards)
for at = 5, #ARGV, 4 do
  local kind, anchor, before, after = tonumber(ARGV[at]), ARGV[at + 1], tonumber(ARGV[at + 2]), tonumber(ARGV[at + 3])
  local member = ''
  if kind > 0 then
    local value = call('HGET', KEYS[4 * kind], anchor)
    member = value and member_of(anchor, value, zero)
  elseif kind < 0 then
    member = call('ZRANGE', sets[-kind], anchor, anchor)[1]
  end
  local answer = ''
  if member then
    local bound = '(' .. (kind == 0 and anchor or member)
    for i = 1, shards do
      counts[i] = sizes[i] > 0 and bound ~= '(' and call('ZLEXCOUNT', sets[i], '-', bound) or 0
    end
    answer = pack(format, #member, member, unpack(counts))
    if before + after > 0 then
      local parts = {answer}
      for i = 1, shards do
        local from, to = math.max(0, counts[i] - before), math.min(sizes[i], counts[i] + after) - 1
        local rows = from <= to and table.concat(call('ZRANGE', sets[i], from, to), '\0') or ''
        parts[2 * i], parts[2 * i + 1] = pack('>I4', #rows), rows
      end
      answer = table.concat(parts)
    end
  end
  reply[#reply + 1] = answer
end
return reply
