-- Adds 64-bit words. Lua's numbers are doubles, so each word is taken in two halves.
--
-- A word is a number that has been shifted, and mirrored where higher is better. Either way the word of a sum is
-- a + b - zero, where `zero` is the word of 0.
local HALF = 4294967296

-- Turns the halves of a sum into a word. Returns nil when the sum is outside the 64-bit range.
local function to_word(high, low)
  local rest = low % HALF
  high = high + (low - rest) / HALF
  if high >= 0 and high < HALF then return struct.pack('>II', high, rest) end
end

-- Adds two tuples word by word. Returns nil on overflow.
local function add_tuples(a, b, zero)
  local sum = ''
  for at = 1, #zero, 8 do
    local a_high, a_low = struct.unpack('>II', a, at)
    local b_high, b_low = struct.unpack('>II', b, at)
    local zero_high, zero_low = struct.unpack('>II', zero, at)
    local word = to_word(a_high + b_high - zero_high, a_low + b_low - zero_low)
    if not word then return nil end
    sum = sum .. word
  end
  return sum
end

-- Adds up all the words in a string. Only the total has to fit; returns nil when it does not.
local function sum_words(words, zero)
  local zero_high, zero_low = struct.unpack('>II', zero)
  local high, low = zero_high, zero_low
  for at = 1, #words, 8 do
    local word_high, word_low = struct.unpack('>II', words, at)
    high, low = high + word_high - zero_high, low + word_low - zero_low
  end
  return to_word(high, low)
end
