#!lua flags=no-writes
-- Reads windows of one period from the shards that share this call, all at one instant. Each window has an anchor, which
-- is a place in the order: the script counts each shard's members before it, and takes rows from both sides of it.
--
-- KEYS has four keys for each shard. The last argument holds the probes, which ask for the windows. Each is a group's label or '', a
-- letter, a shard counted within this call, a byte string and two numbers, of which it uses these:
--
--   'b', bound, before, after                         the anchor is that byte string
--   'p', shard, id, before, after                     it is a player's member
--   'e', shard, id                                    the same, but nothing is counted
--   'i', shard, index, from, to, near_from, near_to   it is the member at an index of the shard; the byte string holds the numbers
--
-- `before` and `after` are how many rows the whole board is to give. An index is instead to give the rows at the positions
-- `from` up to `to`, and gives none unless its own position turns out to be within `near_from` and `near_to`.
--
-- With `in_groups` the sorted set is that of the groups (see lib/groups.lua), and a fifth key has their totals. Each probe then
-- reads only its group, and its answer comes after the shards' states within the group.
--
-- For a rolling window each shard has one more key, the last: its players by their oldest step (see lib/windows.lua).
--
-- Returns the shards' states, the period's seal or '', the second of a window's oldest step or '', and then the answers. Each is a
-- string, which is empty if its player or index is not there, or else a list of that string and each shard's rows. The Java class
-- ReadScript unpacks them. They are not joined further, because Lua hashes every byte of every string that it makes.
--include record
--include order
--include tombstones
local version, name, span, packed_layout, board_shards, in_groups, probes = unpack(ARGV)
local call, pack, concat, layout = redis.call, struct.pack, table.concat, parse_layout(packed_layout)
local is_grouped, is_rolling = in_groups == 'true', name:sub(1, 8) == 'rolling:'
local keys_per_shard, oldest = 4 + (is_grouped and 1 or 0) + (is_rolling and 1 or 0), ''

local function pack_state(sealed, total, members, ranked, cutoff)
  return pack('>c1I4I4I4I4c0', sealed and 's' or 'o', total, members, ranked, #cutoff, cutoff)
end

local shard_count, states, seal, ranks_of, players_of, sealed_of, sizes = #KEYS / keys_per_shard, {}, '', {}, {}, {}, {}
for i = 1, shard_count do
  local record, tombstones, ranks, players = unpack(KEYS, keys_per_shard * (i - 1) + 1, keys_per_shard * i)
  local refusal, fields = guard(record, version, 'p:' .. name)
  if refusal then return refusal end
  local sealed, total, members, ranked, cutoff = false, 0, 0, 0, ''
  if fields[2] then
    local state = parse_state(fields[2])
    if state.dropping then return 'unsealed' end
    sealed, total, members, cutoff = state.sealed, call('HLEN', players), call('ZCARD', ranks), state.complete or ''
    if not is_grouped then
      if damaged(state, total, members) then return 'lost' end
      ranked = state.complete and call('ZLEXCOUNT', ranks, '-', '(' .. cutoff) or members
    elseif state.has_players and total == 0 then
      return 'lost'
    end
    if sealed and seal == '' then seal = call('HGET', record, 's:' .. name) or '' end
  else
    local letter = tombstone_of(tombstones, span)
    if letter == HAD_ENTRIES then return gone(record) end
    sealed = letter == WAS_EMPTY
  end
  local second = is_rolling and call('ZRANGE', KEYS[keys_per_shard * i], 0, 0, 'WITHSCORES')[2]
  if second and (oldest == '' or tonumber(second) < tonumber(oldest)) then oldest = second end
  states[i] = pack_state(sealed, total, members, ranked, cutoff)
  ranks_of[i], players_of[i], sealed_of[i], sizes[i] = ranks, players, sealed, members
end

-- The list that is being read: what its members start with, its lower bound, and each shard's members before it.
local prefix, list_start, skipped = '', '-', {}
local groups_seen = {}

-- Makes one group the list that is being read. Returns the shards' states within it.
local function enter_group(label)
  local group = groups_seen[label]
  if not group then
    local group_sizes, group_states = {}, {}
    for i = 1, shard_count do
      local total = call('HGET', KEYS[keys_per_shard * (i - 1) + 5], label)
      local size = total and struct.unpack('>d', total) or 0
      group_sizes[i], group_states[i] = size, pack_state(sealed_of[i], size, size, size, '')
    end
    group = {sizes = group_sizes, states = concat(group_states), skipped = {}}
    groups_seen[label] = group
  end
  prefix, list_start, sizes, skipped = label .. '\0', '[' .. label .. '\0', group.sizes, group.skipped
  return group.states
end

-- How many rows to take from each shard when `wanted` are needed in all: its even share, plus enough standard
-- deviations that some shard falls short only a few times in a hundred.
local spread = 2 * math.log(3 * board_shards)
local function share(wanted)
  -- A league's division is in one shard, unless the board's shards have changed since it was filled.
  if wanted == 0 or prefix:sub(1, 7) == 'league:' then return wanted end
  local mean = wanted / board_shards
  return math.min(wanted, math.ceil(mean + math.sqrt(mean * spread) + 0.6))
end

local counts, answer_format = {}, '>Hc0I4' .. string.rep('I4', shard_count)

-- Fills `counts` with each shard's members before the anchor, and returns their sum. That of the shard `known` is `index`.
local function count_before(anchor, known, index)
  local bound, position = (shard_count > 1 or not known) and '(' .. prefix .. anchor, 0
  for i = 1, shard_count do
    local count = i == known and index or sizes[i] > 0 and anchor ~= '' and call('ZLEXCOUNT', ranks_of[i], list_start, bound) or 0
    counts[i], position = count, position + count
  end
  return position
end

-- A shard's members from one index to another, counted within the list that is being read.
local function members_at(i, from, to)
  if prefix == '' then return call('ZRANGE', ranks_of[i], from, to) end
  skipped[i] = skipped[i] or call('ZLEXCOUNT', ranks_of[i], '-', '(' .. prefix)
  local members = call('ZRANGE', ranks_of[i], skipped[i] + from, skipped[i] + math.min(to, sizes[i] - 1))
  for j = 1, #members do members[j] = members[j]:sub(#prefix + 1) end
  return members
end

-- The answer for the anchor that was counted last: its member, how many rows each shard was asked for before it, and the
-- counts; then, if rows are wanted, those of each shard, joined by 0x00.
local function window(member, before, after)
  before, after = share(before), share(after)
  local head = pack(answer_format, #member, member, before, unpack(counts))
  if before + after == 0 then return head end
  local answer = {head}
  for i = 1, shard_count do
    local from, to = counts[i] > before and counts[i] - before or 0, counts[i] + after - 1
    answer[i + 1] = from <= to and from < sizes[i] and concat(members_at(i, from, to), '\0') or ''
  end
  return answer
end

local function at_player(shard, player, is_counted, before, after)
  local value = call('HGET', players_of[shard], player)
  if not value then return '' end
  local member = member_of(player, value, layout)
  if prefix ~= '' and not call('ZSCORE', ranks_of[shard], prefix .. member) then return '' end
  if not is_counted then return pack('>Hc0', #member, member) end
  local index = prefix == '' and call('ZRANK', ranks_of[shard], member)
  count_before(member, index and shard, index)
  return window(member, before, after)
end

local function at_index(shard, index, from, to, near_from, near_to)
  local member = index < sizes[shard] and members_at(shard, index, index)[1]
  if not member then return '' end
  local position = count_before(member, shard, index)
  if position < near_from or position > near_to then return window(member, 0, 0) end
  return window(member, math.max(0, position - from), math.max(0, to - position))
end

local reply, at = {concat(states), seal, oldest}, 1
while at <= #probes do
  local label, kind, shard, text, before, after, next_at = struct.unpack('>Bc0c1HHc0I4I4', probes, at)
  if is_grouped then reply[#reply + 1] = enter_group(label) end
  if kind == 'b' then
    count_before(text)
    reply[#reply + 1] = window('', before, after)
  elseif kind == 'i' then
    reply[#reply + 1] = at_index(shard, struct.unpack('>i8i8i8i8i8', text))
  else
    reply[#reply + 1] = at_player(shard, text, kind == 'p', before, after)
  end
  at = next_at
end
return reply
