-- A player's steps in a rolling window are one string, newest first. Each step is the second in which it starts, 1 if it has
-- metadata or else 0, and the value that its increments alone give. The Java class StoredSteps reads them too. The player's entry
-- in the window is always worked out from this string, so it does not depend on when old steps were taken out.
--include words
local STEP = '>I5BBc0'

-- Finds a step, or the place for it. Returns where it starts and where the next does, and then its value or false, and whether it has metadata.
local function find_step(steps, second)
  local at = 1
  while at <= #steps do
    local starts, documented, value, next_at = struct.unpack(STEP, steps, at)
    if starts == second then return at, next_at, value, documented == 1 end
    if starts < second then break end
    at = next_at
  end
  return at, at, false, false
end

-- The value is false to take the step out.
local function with_step(steps, second, value, documented)
  local at, next_at = find_step(steps, second)
  return steps:sub(1, at - 1) .. (value and struct.pack(STEP, second, documented and 1 or 0, #value, value) or '') .. steps:sub(next_at)
end

-- Calls `visit` with each step's second and whether it has metadata, until it returns something, which is then returned.
local function each_step(steps, visit)
  local at = 1
  while at <= #steps do
    local second, documented, length = struct.unpack('>I5BB', steps, at)
    local found = visit(second, documented == 1)
    if found then return found end
    at = at + 7 + length
  end
end

-- Adds up one word of the values. The sum of the newest ones must fit at every point, since the others will leave before them.
local function add_up(values, at, zero)
  local zero_high, zero_low = struct.unpack('>II', zero)
  local high, low = zero_high, zero_low
  for i = 1, #values do
    local word_high, word_low = struct.unpack('>II', values[i], at)
    high, low = high + word_high - zero_high, low + word_low - zero_low
    -- The low halves carry too little to matter anywhere else.
    if (high < 65536 or high > HALF - 65536) and not to_word(high, low) then return nil end
  end
  return to_word(high, low)
end

-- A component counts its blank value only while no step has it. Returns the score and what follows the tieTime.
local function add_up_components(values, layout)
  local mask_at, mask, words = layout.prefix + 2, 0, ''
  for at = mask_at + 1, layout.length, 8 do
    local flag, having = 2 ^ (#words / 8), {}
    for _, value in ipairs(values) do
      if bit.band(value:byte(mask_at), flag) ~= 0 then having[#having + 1] = value end
    end
    local word = #having == 0 and layout.blank:sub(-8) or add_up(having, at, layout.zero)
    if not word then return nil end
    mask, words = mask + (#having > 0 and flag or 0), words .. word
  end
  return sum_words(words, layout.zero), string.char(0, mask) .. words
end

local function add_up_tuples(values, layout)
  local tuple = ''
  for at = 1, #layout.zero, 8 do
    local word = add_up(values, at, layout.zero:sub(at, at + 7))
    if not word then return nil end
    tuple = tuple .. word
  end
  return tuple, ''
end

-- What follows an entry's tieTime and mask, or '' on a board with no components.
local function components_of(value, layout)
  return value:sub(layout.prefix + 3, layout.length)
end

-- The step whose tieTime the entry has: the newest under the rule 'given', the newest that changed it under 'reached', and else the oldest.
local function step_for_ties(values, layout, tie_break)
  if tie_break == 'given' then return values[1] end
  for i = 1, tie_break == 'reached' and #values - 1 or 0 do
    local value, components = values[i], components_of(values[i], layout)
    if components == '' then
      if value:sub(1, #layout.zero) ~= layout.zero then return value end
    else
      for at = 1, #components, 8 do
        local is_sent = bit.band(value:byte(layout.prefix + 2), 2 ^ ((at - 1) / 8)) ~= 0
        if is_sent and components:sub(at, at + 7) ~= layout.zero then return value end
      end
    end
  end
  return values[#values]
end

-- Returns the entry that the steps give, and the second of the oldest. The entry is false with no steps, and nil on overflow.
local function entry_from(steps, layout, tie_break)
  local values, at, oldest, _ = {}, 1, nil, nil
  while at <= #steps do oldest, _, values[#values + 1], at = struct.unpack(STEP, steps, at) end
  if not oldest then return false end
  local tuple, tail = (layout.length > layout.prefix and add_up_components or add_up_tuples)(values, layout)
  return tuple and tuple .. step_for_ties(values, layout, tie_break):sub(#layout.zero + 1, layout.prefix) .. tail, oldest
end
