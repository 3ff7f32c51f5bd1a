-- Removes the member's entry if its score, subscores and components are all zero, and says whether it did.
local function drop_if_zero(member)
  local player, value = split_member(member, zero)
  local components = value:sub(#zero + 11)
  if value:sub(1, #zero) ~= zero or components ~= zero:rep(#components / 8) then return false end
  redis.call('HDEL', players, player)
  redis.call('HDEL', metadata, player)
  return true
end

local after_zeros = '(' .. zero .. string.rep('\255', 9)
