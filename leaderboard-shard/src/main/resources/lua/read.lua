#!lua flags=no-writes
-- Reads windows of one period from the shards that share this call, all at one instant.
--
-- KEYS: for each shard: record, marks, ranks, players.
-- ARGV: version, period, span, layout, the board's number of shards, leeway; then for each probe: its kind, its anchor, and
--       how many rows the whole board is to give before and from the anchor. The kind is 0 when the anchor is a key, N
--       when it is a player of this call's Nth shard, and -N when it is an index into that shard. The last two numbers of
--       an index are instead the positions that the rows are to span; it gets none if it is over `leeway` outside them.
--
-- Returns the shards' states, packed: for each, its phase (o or s), players, members, ranked members, and cut-off;
-- then the seal, or ''; then a list for each probe, which is empty if its player or index is not there. It holds,
-- packed, the anchor's member, how many rows each shard was asked for before it, and each shard's count of members before
-- it; then, if there are rows, those of each shard, joined by 0x00.
local version, name, span, _, all_shards, leeway = unpack(ARGV, 1, 6)
--include record
--include order
--include marks
local call, pack, concat, layout = redis.call, struct.pack, table.concat, parse_layout(ARGV[4])

local shards, states, seal, sets, sizes = #KEYS / 4, {}, '', {}, {}
for i = 1, shards do
  local record, marks, ranks, players = unpack(KEYS, 4 * i - 3, 4 * i)
  local refusal, fields = guard(record, version, 'p:' .. name)
  if refusal then return refusal end
  local sealed, total, members, ranked, cutoff = false, 0, 0, 0, ''
  if fields[2] then
    local period = parse_state(fields[2])
    if period.dropping then return 'unsealed' end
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

-- How many rows to take from each shard when `wanted` are needed in all: its even share, plus enough standard
-- deviations that some shard falls short only a few times in a hundred.
local spread = 2 * math.log(3 * all_shards)
local function share(wanted)
  local mean = wanted / all_shards
  return math.min(wanted, math.ceil(mean + math.sqrt(mean * spread) + 0.6))
end

local reply, counts, format = {concat(states), seal}, {}, '>I4c0I4' .. string.rep('I4', shards)
for at = 7, #ARGV, 4 do
  local kind, anchor, before, after = tonumber(ARGV[at]), ARGV[at + 1], tonumber(ARGV[at + 2]), tonumber(ARGV[at + 3])
  local member, answer = '', {}
  if kind > 0 then
    local value = call('HGET', KEYS[4 * kind], anchor)
    member = value and member_of(anchor, value, layout)
  elseif kind < 0 then
    member = call('ZRANGE', sets[-kind], anchor, anchor)[1]
  end
  if member then
    local bound, position = '(' .. (kind == 0 and anchor or member), 0
    for i = 1, shards do
      local count = sizes[i] > 0 and bound ~= '(' and call('ZLEXCOUNT', sets[i], '-', bound) or 0
      counts[i], position = count, position + count
    end
    if kind < 0 then
      local near = before < after and position >= before - leeway and position <= after + leeway
      before, after = near and math.max(0, position - before) or 0, near and math.max(0, after - position) or 0
    end
    if before + after > 0 then before, after = share(before), share(after) end
    answer[1] = pack(format, #member, member, before, unpack(counts))
    if before + after > 0 then
      for i = 1, shards do
        local from, to = counts[i] > before and counts[i] - before or 0, counts[i] + after - 1
        answer[i + 1] = from <= to and from < sizes[i] and concat(call('ZRANGE', sets[i], from, to), '\0') or ''
      end
    end
  end
  reply[#reply + 1] = answer
end
return reply
