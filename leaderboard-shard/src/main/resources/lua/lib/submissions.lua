-- Reads a submission from its kind and its text, for scoring.lua. A kind is a list of words, such as 'set dated receipt 1 3':
--
--   the operator's name          always first
--   dated, restores              as in scoring.lua
--   merges                       it is a `best` from an export, whose tieTime goes with its numbers
--   receipt, metadata, profile   what it comes with
--   groups                       it comes with labels (see memberships.lua)
--   steps                        some of its periods are rolling windows
--   late                         the clock has closed another of its periods
--   refused                      the board's rules refuse it, so it has no periods
--   a number                     one of its periods, counted from 1
--include scoring

-- The calls of one run mostly repeat the same texts, so each is parsed once.
local function cached(parse)
  local known = {}
  return function(text)
    known[text] = known[text] or parse(text)
    return known[text]
  end
end

local kind_of = cached(function(text)
  local kind = {operator = text:match('^%a+'), periods = {}}
  for word in text:gmatch(' (%w+)') do
    local period = tonumber(word)
    if period then kind.periods[#kind.periods + 1] = period else kind[word] = true end
  end
  return kind
end)

local function parse_submission(words, text, layout, tie_break)
  local kind, tuple, time, set_at = kind_of(words), split_submission(text, layout)
  return {
    kind = kind, text = text, tuple = tuple, time = time, at = set_at, operator = kind.operator,
    tie_break = kind.merges and 'reached' or tie_break, dated = kind.dated, restores = kind.restores,
  }
end

-- Whether the entry's metadata becomes the submission's, even if that has none.
local function replaces_metadata(sent, old, value, changed, layout)
  return (sent.kind.metadata or sent.operator == 'best') and (changed or is_earlier_record(old, value, sent, layout))
end
