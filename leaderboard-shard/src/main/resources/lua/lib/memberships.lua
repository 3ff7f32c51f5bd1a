-- A shard's hash `memberships` has the groups that each player is in now, packed as in groups.lua. Entries take theirs from it.
--include groups
--include journal

-- Applies the labels that a caller has sent, of which one with no value, such as 'guild:', leaves its group. Returns the
-- player's groups or false, and the cell for the journal or '' if they are as before.
local function join_groups(memberships, player, old, sent)
  local by_name, labels = {}, {}
  for _, label in ipairs(labels_of((old or '') .. sent)) do by_name[label:match('^[^:]+:')] = label end
  for name, label in pairs(by_name) do
    if label ~= name then labels[#labels + 1] = label end
  end
  table.sort(labels, less)
  for i, label in ipairs(labels) do labels[i] = string.char(#label) .. label end
  local groups = #labels > 0 and table.concat(labels)
  if groups == old then return groups, '' end
  if groups then redis.call('HSET', memberships, player, groups) else redis.call('HDEL', memberships, player) end
  return groups, cell('j', '', '', groups)
end

-- In a league an entry has one more label, after the player's own: that of its division, or this one until it is seated.
local WAITING = 'league:-'

-- Returns an entry's groups without its seat, and the seat's label or nil.
local function split_seat(groups)
  local labels = labels_of(groups)
  local last = labels[#labels]
  if not last or last:sub(1, 7) ~= 'league:' then return groups end
  return #labels > 1 and groups:sub(1, -#last - 2), last
end

local function with_seat(groups, seat)
  return seat and (groups or '') .. string.char(#seat) .. seat or groups
end
