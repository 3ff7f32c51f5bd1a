-- Compares two strings by their bytes, which Lua's own < does not: it follows the server's locale.
local function less(a, b)
  local length, i = math.min(#a, #b), 1
  -- Six bytes fit a double exactly.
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

-- Reads a board's layout, which the Java class Layout describes. It is sent as the length of a tuple in one byte, and
-- then the blank entry: one whose score and subscores are 0 and whose components have not been sent.
local function parse_layout(text)
  local zero, blank = struct.unpack('Bc0', text), text:sub(2)
  return {zero = zero, blank = blank, prefix = #zero + 8, length = #blank}
end

-- The sorted-set member for a player's value in the hash. The value's history is left out.
local function member_of(player, value, layout)
  if #value == layout.prefix then return value .. player end
  return value:sub(1, layout.prefix) .. player .. value:sub(layout.prefix + 1, layout.length)
end

-- Whether a member belongs in the sorted set. Entries that score zero are let in below the cut-off too, so that a trim
-- can find them without a scan.
local function admits(state, member, layout)
  return not state.admit or less(member, state.admit) or member:sub(1, #layout.zero) == layout.zero
end
