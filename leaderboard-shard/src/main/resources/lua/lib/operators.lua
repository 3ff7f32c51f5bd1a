-- The scoring rules, on stored values of the layout last given to use_layout.
--
-- Lua's numbers are doubles, so a value is unpacked into a list in which each 64-bit word is two halves: the tuple up
-- to index TUPLE, then tieTime, and on a board with components 0, the mask, and the components from index 7.
-- Encoding shifts and perhaps mirrors a number, so in either order a smaller word is better and words add as
-- a + b - zero.
local HALF = 4294967296
local pack, parse = struct.pack, struct.unpack
local TUPLE, format, zeros, length

local function use_layout(zero, value_length)
  TUPLE = #zero / 4
  local components = value_length > #zero + 8 and 'BB' .. ('I'):rep((value_length - 18) / 4) or ''
  format, zeros = '>' .. ('I'):rep(TUPLE + 2) .. components, {parse('>' .. ('I'):rep(TUPLE), zero)}
  length = #format - 1
end

local function numbers_of(value)
  return {parse(format, value)}
end

-- Negative, zero or positive as a's halves from..to sort before, with or after b's.
local function compare(a, b, from, to)
  for i = from, to do
    if a[i] ~= b[i] then return a[i] - b[i] end
  end
  return 0
end

-- Stores a sum as the word at `at`. Returns false when it is outside the 64-bit range.
local function store(entry, at, high, low)
  local rest = low % HALF
  high = high + (low - rest) / HALF
  entry[at], entry[at + 1] = high, rest
  return high >= 0 and high < HALF
end

-- Both of these change the entry, and return whether its numbers changed, or nil on overflow.
local function combine_tuples(operator, entry, sent)
  if operator == 'i' then
    local changed = false
    for at = 1, TUPLE, 2 do
      local high, low = sent[at] - zeros[at], sent[at + 1] - zeros[at + 1]
      if high ~= 0 or low ~= 0 then
        changed = store(entry, at, entry[at] + high, entry[at + 1] + low)
        if not changed then return nil end
      end
    end
    return changed
  end
  local order = compare(sent, entry, 1, TUPLE)
  if order == 0 or (order > 0 and operator == 'b') then return false end
  for i = 1, TUPLE do entry[i] = sent[i] end
  return true
end

-- The operator acts on each component that was sent; the score is their sum.
local function combine_components(operator, entry, sent)
  local high, low, flag, changed = zeros[1], zeros[2], 1, false
  for at = 7, length, 2 do
    local was_high, was_low = entry[at], entry[at + 1]
    if bit.band(sent[6], flag) ~= 0 then
      if operator == 'i' then
        if not store(entry, at, was_high + sent[at] - zeros[1], was_low + sent[at + 1] - zeros[2]) then return nil end
      elseif operator == 's' or bit.band(entry[6], flag) == 0 or compare(sent, entry, at, at + 1) < 0 then
        entry[at], entry[at + 1] = sent[at], sent[at + 1]
      end
    end
    changed = changed or entry[at] ~= was_high or entry[at + 1] ~= was_low
    high, low, flag = high + entry[at] - zeros[1], low + entry[at + 1] - zeros[2], flag * 2
  end
  entry[6] = bit.bor(entry[6], sent[6])
  if store(entry, 1, high, low) then return changed end
end

-- Returns the entry's new value and whether its numbers changed, or nil on overflow. `sent` is from numbers_of.
-- Operators: (i)ncrement, (s)et, (b)est. Tie rules: (r)eached, (j)oined, (g)iven, and x for a restored tieTime.
local function apply(operator, rule, old, sent)
  local entry, tie = {parse(format, old)}, TUPLE + 1
  local changed = (length > tie + 1 and combine_components or combine_tuples)(operator, entry, sent)
  if changed == nil then return nil end
  local earlier = (sent[tie] - entry[tie]) * HALF < entry[tie + 1] - sent[tie + 1]
  local take
  if rule == 'g' then
    take = true
  elseif rule == 'j' then
    take = earlier
  elseif changed then
    take = rule == 'x' or operator ~= 'i' or not earlier
  elseif operator ~= 'i' and compare(sent, entry, 1, TUPLE) == 0 and compare(sent, entry, tie + 4, length) == 0 then
    take = rule == 'x' or (operator == 'b' and earlier)
  end
  if take then entry[tie], entry[tie + 1] = sent[tie], sent[tie + 1] end
  return pack(format, unpack(entry, 1, length)), changed
end
