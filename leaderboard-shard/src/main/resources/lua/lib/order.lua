-- Byte order. Lua's own < follows the server's locale. Six bytes fit a double exactly.
local function less(a, b)
  local length, i = math.min(#a, #b), 1
  while i + 5 <= length do
    local x, y = struct.unpack('>I6', a, i), struct.unpack('>I6', b, i)
    if x ~= y then return x < y end
    i = i + 6
  end
  for j = i, length do
    local x, y = a:byte(j), b:byte(j)
    if x ~= y then return x < y end
  end
  return #a < #b
end

-- `zero` is the tuple that scores nothing; tieTime follows the tuple, and the player follows tieTime.
local function member_of(player, value, zero)
  if #value == #zero + 8 then return value .. player end
  return value:sub(1, #zero + 8) .. player .. value:sub(#zero + 9)
end

-- Returns a member's player and value.
local function split_member(member, zero)
  local tail = member:find('\0', #zero + 9, true) or #member + 1
  return member:sub(#zero + 9, tail - 1), member:sub(1, #zero + 8) .. member:sub(tail)
end

-- Entries that score zero are let in below the cut-off too, so that a trim can find them without a scan.
local function admits(period, member, zero)
  return not period.admit or less(member, period.admit) or member:sub(1, #zero) == zero
end
