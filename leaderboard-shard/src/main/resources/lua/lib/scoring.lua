-- Applies a submission to a player's value: the entry, as the Java class Layout describes it, and then its history.
-- The history holds what each part remembers (see operators.lua). Most entries have nothing to remember, and no history.
--include operators
local HISTORY, NO_HISTORY = 'Bc0Bc0Bc0B', '\0\0\0\0'

-- A submission, here called `sent`, has these fields:
--
--   operator, tie_break   the names of its operator and of the board's rule
--   dated                 it states its time
--   restores              it is a `set` that puts back an exported tieTime
--   text                  its numbers and its time for ties as an entry, followed for a `set` by its own time
--   tuple, time, at       those pieces of the text, which split_submission returns
local function split_submission(text, layout)
  return text:sub(1, #layout.zero), text:sub(#layout.zero + 1, layout.prefix), text:sub(layout.length + 1)
end

-- Reads the part whose history starts at `at`, and returns where the next one's starts too.
local function read_part(numbers, tie_time, value, at)
  local since, set_at, differed_at, idle = '', '', '', 0
  if at <= #value then since, set_at, differed_at, idle, at = struct.unpack(HISTORY, value, at) end
  since = since == '' and tie_time or since
  return {numbers = numbers, since = since, set_at = set_at, differed_at = differed_at, idle = idle == 1}, at
end

local function first_part(numbers, sent, idle)
  return {numbers = numbers, since = sent.time, set_at = sent.at, differed_at = '', idle = idle}
end

-- Only the rule 'reached' needs more than the time of the latest `set`.
local function history_of(part, tie_time, sent)
  local since, differed_at, idle = '', '', false
  if sent.tie_break == 'reached' then
    since, differed_at, idle = part.since == tie_time and '' or part.since, part.differed_at, part.idle
  end
  if since == '' and part.set_at == '' and not idle then return NO_HISTORY end
  return struct.pack(HISTORY, #since, since, #part.set_at, part.set_at, #differed_at, differed_at, idle and 1 or 0)
end

-- The entry's tieTime under the board's rule. `reached` is when the entry came to hold its numbers.
local function choose_tie_time(sent, old_time, reached, superseded)
  if not old_time or (not superseded and (sent.restores or sent.tie_break == 'given')) then return sent.time end
  if sent.tie_break == 'reached' then return reached end
  return sent.tie_break == 'joined' and less(sent.time, old_time) and sent.time or old_time
end

local function apply_to_tuple(old, sent, layout)
  local zero, part, before, old_time, superseded = layout.zero, nil, nil, nil, false
  if old then
    before, old_time = old:sub(1, #zero), old:sub(#zero + 1, layout.prefix)
    part = read_part(before, old_time, old, layout.length + 1)
    superseded = operators[sent.operator](part, sent.tuple, sent, zero)
    if not part.numbers then return nil end
  else
    part = first_part(sent.tuple, sent, sent.operator == 'increment' and sent.tuple == zero)
  end
  part.since = choose_tie_time(sent, old_time, part.since, superseded)
  local history = history_of(part, part.since, sent)
  return part.numbers .. part.since .. (history == NO_HISTORY and '' or history), part.numbers ~= before
end

-- An entry reached its numbers when the last of its components did. One that is idle at its blank value changed
-- nothing, so it counts only if all are like it.
local function reached_by_all(parts, blank)
  local latest, earliest_idle
  for _, part in pairs(parts) do
    if not part.idle or part.numbers ~= blank then
      if not latest or less(latest, part.since) then latest = part.since end
    elseif not earliest_idle or less(part.since, earliest_idle) then
      earliest_idle = part.since
    end
  end
  return latest or earliest_idle
end

-- After the prefix come a 0x00, a mask of the components that have been sent, and a word for each component.
local function apply_to_components(old, sent, layout)
  local zero, mask_at, blank = layout.zero, layout.prefix + 2, layout.blank:sub(-8)
  local value, old_time = old or layout.blank, old and old:sub(#zero + 1, layout.prefix)
  local held, given = value:byte(mask_at), sent.text:byte(mask_at)
  local parts, words, history_at, superseded = {}, {}, layout.length + 1, true
  for i = 1, (layout.length - mask_at) / 8 do
    local last, flag = mask_at + 8 * i, 2 ^ (i - 1)
    local part
    part, history_at = read_part(value:sub(last - 7, last), old_time, value, history_at)
    if bit.band(given, flag) ~= 0 then
      local numbers = sent.text:sub(last - 7, last)
      if sent.restores and numbers == blank and blank ~= zero then
        -- An export shows a component that was never sent at its blank value, so it is put back as never sent.
        part.numbers, held, given, superseded = blank, held - bit.band(held, flag), given - flag, false
      elseif bit.band(held, flag) == 0 then
        part, superseded = first_part(numbers, sent, numbers == (sent.operator == 'increment' and zero or blank)), false
      elseif not operators[sent.operator](part, numbers, sent, zero) then
        superseded = false
      end
      if not part.numbers then return nil end
    end
    words[i], parts[i] = part.numbers, bit.band(bit.bor(held, given), flag) ~= 0 and part or nil
  end

  local components = table.concat(words)
  local score = sum_words(components, zero)
  if not score then return nil end
  local tie_time, histories = choose_tie_time(sent, old_time, reached_by_all(parts, blank), superseded), {}
  for i = 1, #words do
    if parts[i] and sent.restores and not superseded then parts[i].since = tie_time end
    histories[i] = parts[i] and history_of(parts[i], tie_time, sent) or NO_HISTORY
  end
  while histories[#histories] == NO_HISTORY do histories[#histories] = nil end
  return score .. tie_time .. string.char(0, bit.bor(held, given)) .. components .. table.concat(histories),
    not old or components ~= value:sub(mask_at + 1, layout.length)
end

-- Returns the new value and whether its numbers changed, or nil on overflow. `old` is false for a new player.
local function apply(old, sent, layout)
  return (layout.length > layout.prefix and apply_to_components or apply_to_tuple)(old, sent, layout)
end

-- Whether a `best` that changed no number still holds the record, because it made the same numbers earlier.
local function is_earlier_record(old, value, sent, layout)
  return sent.operator == 'best' and sent.tie_break == 'reached' and old:sub(1, layout.prefix) ~= value:sub(1, layout.prefix)
end
