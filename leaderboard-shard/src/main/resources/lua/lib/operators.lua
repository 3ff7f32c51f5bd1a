-- The scoring rules, on stored values. Needs `zero` and lib/order.
local HALF = 4294967296

-- Encoding shifts and perhaps mirrors a number, so encoded words add as a + b - zero, in either order of ranking.
-- Sums go in 32-bit halves because Lua's numbers are doubles. Returns nil outside the 64-bit range.
local function pack_word(high, low)
  local carry = math.floor(low / HALF)
  high = high + carry
  if high >= 0 and high < HALF then return struct.pack('>I4I4', high, low - carry * HALF) end
end

local function add_word(a, b, at, zero_at)
  local a_high, a_low = struct.unpack('>I4I4', a, at)
  local b_high, b_low = struct.unpack('>I4I4', b, at)
  local zero_high, zero_low = struct.unpack('>I4I4', zero, zero_at)
  return pack_word(a_high + b_high - zero_high, a_low + b_low - zero_low)
end

local function combine_tuples(operator, old, sent)
  if operator == 'i' then
    local tuple = ''
    for at = 1, #zero, 8 do
      local word = add_word(old, sent, at, at)
      if not word then return nil end
      tuple = tuple .. word
    end
    return tuple, ''
  end
  local kept, tuple = old:sub(1, #zero), sent:sub(1, #zero)
  return (operator == 's' or less(tuple, kept)) and tuple or kept, ''
end

-- The operator acts on each component that was sent; the score is their sum.
local function combine_components(operator, old, sent)
  local had, given = old:byte(18), sent:byte(18)
  local zero_high, zero_low = struct.unpack('>I4I4', zero)
  local high, low, words, flag = zero_high, zero_low, '', 1
  for at = 19, #old, 8 do
    local word = old:sub(at, at + 7)
    if bit.band(given, flag) ~= 0 then
      local offered = sent:sub(at, at + 7)
      if operator == 'i' then
        word = add_word(old, sent, at, 1)
        if not word then return nil end
      elseif operator == 's' or bit.band(had, flag) == 0 or less(offered, word) then
        word = offered
      end
    end
    local word_high, word_low = struct.unpack('>I4I4', word)
    high, low, words, flag = high + word_high - zero_high, low + word_low - zero_low, words .. word, flag * 2
  end
  return pack_word(high, low), string.char(0, bit.bor(had, given)) .. words
end

-- Returns the entry's new value and whether its numbers changed, or nil on overflow.
-- Operators: (i)ncrement, (s)et, (b)est. Tie rules: (r)eached, (j)oined, (g)iven, and x for a restored tieTime.
local function apply(operator, rule, old, sent)
  local size = #zero
  local tuple, tail = (#old > size + 8 and combine_components or combine_tuples)(operator, old, sent)
  if not tuple then return nil end
  local changed = tuple ~= old:sub(1, size) or (tail ~= '' and tail:sub(3) ~= old:sub(19))
  local tie, offered = old:sub(size + 1, size + 8), sent:sub(size + 1, size + 8)
  local take
  if rule == 'g' then
    take = true
  elseif rule == 'j' then
    take = less(offered, tie)
  elseif changed then
    take = rule == 'x' or operator ~= 'i' or less(tie, offered)
  elseif operator ~= 'i' and tuple == sent:sub(1, size) and tail:sub(3) == (tail == '' and '' or sent:sub(19)) then
    take = rule == 'x' or (operator == 'b' and less(offered, tie))
  end
  return tuple .. (take and offered or tie) .. tail, changed
end
