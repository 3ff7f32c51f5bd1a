-- Keeps a period's groups in step with its entries. A label names one group, such as 'region:eu', and an entry's groups are
-- its labels, each after a byte with its length. A period's `grouping` has three keys:
--
--   hash     each player's groups. A ban leaves them there, as it does metadata
--   ranks    a sorted set with label, 0x00 and member for each group of each entry. It is never trimmed
--   totals   for each label, its number of entries and the sum of their score words. A word is added in pieces of 16, 24
--            and 24 bits, whose sums fit doubles exactly. The Java class LiveTotals puts them together
--include order

local function labels_of(groups)
  local labels, at = {}, 1
  while groups and at <= #groups do labels[#labels + 1], at = struct.unpack('Bc0', groups, at) end
  return labels
end

-- Collects changes, so that each key is written once.
local function new_regrouping(grouping, layout)
  return {grouping = grouping, layout = layout, leaving = {}, joining = {}, labels = {}, sums = {}}
end

local function count_entry(changes, player, value, groups, sign)
  if not value or not groups then return end
  local member, high, middle, low = member_of(player, value, changes.layout), struct.unpack('>I2I3I3', value)
  for _, label in ipairs(labels_of(groups)) do
    local list, sum = sign > 0 and changes.joining or changes.leaving, changes.sums[label]
    if sign > 0 then list[#list + 1] = '0' end
    list[#list + 1] = label .. '\0' .. member
    if not sum then
      sum = {0, 0, 0, 0}
      changes.sums[label], changes.labels[#changes.labels + 1] = sum, label
    end
    sum[1], sum[2], sum[3], sum[4] = sum[1] + sign, sum[2] + sign * high, sum[3] + sign * middle, sum[4] + sign * low
  end
end

-- Notes one player's change. A value is false where the player has no entry in sight, and groups are false for none.
local function regroup(changes, player, old_value, old_groups, value, groups)
  if value == old_value and groups == old_groups then return end
  count_entry(changes, player, old_value, old_groups, -1)
  count_entry(changes, player, value, groups, 1)
  if groups == old_groups then return end
  if groups then redis.call('HSET', changes.grouping.hash, player, groups) else redis.call('HDEL', changes.grouping.hash, player) end
end

local function save_regrouping(changes)
  local grouping, labels, kept = changes.grouping, changes.labels, {}
  if #labels == 0 then return end
  if #changes.leaving > 0 then redis.call('ZREM', grouping.ranks, unpack(changes.leaving)) end
  if #changes.joining > 0 then redis.call('ZADD', grouping.ranks, unpack(changes.joining)) end
  for i, stored in ipairs(redis.call('HMGET', grouping.totals, unpack(labels))) do
    local sum, count, high, middle, low = changes.sums[labels[i]], 0, 0, 0, 0
    if stored then count, high, middle, low = struct.unpack('>dddd', stored) end
    if count + sum[1] > 0 then
      kept[#kept + 1], kept[#kept + 2] = labels[i], struct.pack('>dddd', count + sum[1], high + sum[2], middle + sum[3], low + sum[4])
    else
      redis.call('HDEL', grouping.totals, labels[i])
    end
  end
  -- A full step can touch 5,000 groups, and `unpack` fails near 8,000 values.
  for at = 1, #kept, 4000 do redis.call('HSET', grouping.totals, unpack(kept, at, math.min(at + 3999, #kept))) end
end

-- The same for a script that changes one entry, and has the period as lib/period.lua gives it.
local function regroup_one(period, player, old_value, old_groups, value, groups)
  local changes = new_regrouping(period.grouping, period.layout)
  regroup(changes, player, old_value, old_groups, value, groups)
  save_regrouping(changes)
end
