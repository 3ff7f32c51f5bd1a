-- Removes the entries whose score, subscores and components are all zero.
--include groups
--include journal

-- The bounds, for ZRANGEBYLEX, of the members whose score and subscores are zero.
local function zero_range(layout)
  return '(' .. layout.zero, '(' .. layout.zero .. string.rep('\255', 9)
end

-- Removes a member's entry from the hashes if it is all zero, and says whether it did.
local function drop_if_zero(period, journal, member)
  local layout = period.layout
  local zero, tail = layout.zero, layout.length - layout.prefix
  local components = member:sub(#member - tail + 3)
  if member:sub(1, #zero) ~= zero or components ~= zero:rep(#components / 8) then return false end
  local player = member:sub(layout.prefix + 1, #member - tail)
  local groups = redis.call('HGET', period.grouping.hash, player)
  regroup_one(period, player, redis.call('HGET', period.players, player), groups, false, false)
  add_record(journal, player, '', cell('e', period.name, '', false) .. cell('Z', '', '', false)
    .. cell('m', period.name, '', false) .. cell('M', '', '', redis.call('HGET', period.metadata, player))
    .. (groups and cell('q', period.name, '', false) or ''), '')
  redis.call('HDEL', period.players, player)
  redis.call('HDEL', period.metadata, player)
  return true
end

-- One step through the zeros in the sorted set, after a member or from ''. Returns how many went, and the member to go
-- on after, which is '' at the end.
local function drop_ranked_zeros(period, journal, after, limit)
  local from, to = zero_range(period.layout)
  local members = redis.call('ZRANGEBYLEX', period.ranks, after == '' and from or '(' .. after, to, 'LIMIT', 0, limit)
  local dropped = {}
  for _, member in ipairs(members) do
    if drop_if_zero(period, journal, member) then dropped[#dropped + 1] = member end
  end
  if #dropped > 0 then redis.call('ZREM', period.ranks, unpack(dropped)) end
  return #dropped, #members == tonumber(limit) and members[#members] or ''
end

-- The same through a scan of the hash, which finds trimmed zeros too. The position is the scan's cursor.
local function drop_scanned_zeros(period, journal, cursor, limit)
  local step, dropped = redis.call('HSCAN', period.players, cursor == '' and '0' or cursor, 'COUNT', limit), 0
  for i = 1, #step[2], 2 do
    local member = member_of(step[2][i], step[2][i + 1], period.layout)
    if drop_if_zero(period, journal, member) then
      redis.call('ZREM', period.ranks, member)
      dropped = dropped + 1
    end
  end
  return dropped, step[1] == '0' and '' or step[1]
end
