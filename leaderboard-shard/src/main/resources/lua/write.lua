#!lua
-- Applies submissions to one shard, in order, each to all of its periods or to none. Lua cannot roll back, so everything
-- is decided in memory first and then written with one command for each key.
--
-- The keys and arguments below are followed by three of each for every period, and then come the submissions. Each is its
-- kind, its player and its text (see scoring.lua), and then those of a digest and receipt, metadata and a profile that
-- its kind names. A kind is a list of words, such as 'set dated receipt 1 3':
--
--   the operator's name          always first
--   dated, restores              as in scoring.lua
--   merges                       it is a `best` from an export, whose tieTime goes with its numbers
--   receipt, metadata, profile   what follows the text
--   late                         the clock has closed another of its periods
--   refused                      the board's rules refuse it, so it has no periods
--   a number                     one of its periods, counted from 1
--
-- Returns one string with a result for each submission, or nothing for an import. The result is 'd' and the original's
-- receipt (a duplicate), 'b' (banned), 'l' (rate-limited), 'o' (overflow), 'c' (no period took it), or 'k' and then for
-- each period: 'c' (closed), 'n' and the entry (new), 'a' and the old and new entries (applied), or 'u' and the entry.
--include record
--include tombstones
--include limits
--include receipts
--include scoring
--include drafts
--include import_progress
local record, tombstones, bans, receipts, old_receipts, limits, profiles = unpack(KEYS, 1, 7)
local version, packed_layout, tie_break, now, dedupe_window, rate_limit, window_ends, window_length, import_field,
  rows_before, period_count = unpack(ARGV, 1, 11)
local PERIOD_KEYS, PERIOD_ARGUMENTS = 8, 12
local layout, limit = parse_layout(packed_layout), tonumber(rate_limit)

local drafts, state_fields = {}, {}
for i = 1, period_count do
  local offset = 3 * (i - 1)
  local ranks, players, metadata = unpack(KEYS, PERIOD_KEYS + offset, PERIOD_KEYS + offset + 2)
  local name, span, cadence_bit = unpack(ARGV, PERIOD_ARGUMENTS + offset, PERIOD_ARGUMENTS + offset + 2)
  state_fields[i], drafts[i] = 'p:' .. name, {
    name = name, span = span, cadence_bit = cadence_bit, ranks = ranks, players = players, metadata = metadata,
    state = false, wanted = {}, stored = {}, values = {}, documents = false,
  }
end

local function parse_kind(text)
  local kind = {operator = text:match('^%a+'), drafts = {}}
  for word in text:gmatch(' (%w+)') do
    local period = tonumber(word)
    if period then kind.drafts[#kind.drafts + 1] = drafts[period] else kind[word] = true end
  end
  return kind
end

local function read_submissions(skipped)
  local submissions, kinds, at = {}, {}, PERIOD_ARGUMENTS + 3 * period_count
  while at <= #ARGV do
    local words, player, text = ARGV[at], ARGV[at + 1], ARGV[at + 2]
    kinds[words] = kinds[words] or parse_kind(words)
    local kind, tuple, time, set_at = kinds[words], split_submission(text, layout)
    local sent = {
      kind = kind, player = player, text = text, tuple = tuple, time = time, at = set_at,
      operator = kind.operator, tie_break = kind.merges and 'reached' or tie_break,
      dated = kind.dated, restores = kind.restores,
    }
    at = at + 3
    if kind.receipt then sent.digest, sent.receipt, at = ARGV[at], ARGV[at + 1], at + 2 end
    if kind.metadata then sent.metadata, at = ARGV[at], at + 1 end
    if kind.profile then sent.profile, at = ARGV[at], at + 1 end
    if skipped > 0 then skipped = skipped - 1 else submissions[#submissions + 1] = sent end
  end
  return submissions
end

local reply = {}

local function entry_of(value)
  return #value == layout.length and value or value:sub(1, layout.length)
end

local function report_change(old, value, changed)
  local at = #reply
  if old and changed then
    reply[at + 1], reply[at + 2], reply[at + 3] = 'a', entry_of(old), entry_of(value)
  else
    reply[at + 1], reply[at + 2] = old and 'u' or 'n', entry_of(value)
  end
end

local new_values, changes = {}, {}

-- Works out the submission's value in each open period, into `new_values` and `changes`. Returns its result's letter.
local function score(sent)
  local result = 'c'
  for i, draft in ipairs(sent.kind.drafts) do
    if draft.state then
      new_values[i], changes[i] = apply(draft.values[sent.player], sent, layout)
      if not new_values[i] then return 'o' end
      result = 'k'
    end
  end
  return result
end

-- Puts what `score` worked out into the drafts. Returns the cadence bits of the periods that were closed.
local function accept(sent, reports)
  local player, closed = sent.player, 0
  for i, draft in ipairs(sent.kind.drafts) do
    if draft.state then
      local old, value = draft.values[player], new_values[i]
      if (sent.metadata or sent.operator == 'best') and (changes[i] or is_earlier_record(old, value, sent, layout)) then
        draft.documents = draft.documents or {}
        draft.documents[player] = sent.metadata or false
      end
      draft.values[player] = value
      if reports then report_change(old, value, changes[i]) end
    else
      closed = closed + draft.cadence_bit
      if reports then reply[#reply + 1] = 'c' end
    end
  end
  if sent.profile then redis.call('HSET', profiles, player, sent.profile) end
  return closed
end

-- Read.
local refusal, fields = guard(record, version, 'bans', 'ids', import_field, unpack(state_fields))
if refusal then return refusal end
local stored_version, has_bans, receipts_began, packed_progress = unpack(fields, 1, 4)
for i, draft in ipairs(drafts) do
  local state = fields[4 + i] and parse_state(fields[4 + i])
  if not state and not tombstone_of(tombstones, draft.span) then return 'unopened' end
  draft.state = state and not state.sealed and state
end

local progress = packed_progress and parse_progress(packed_progress)
if import_field ~= '' and not (progress and progress.rows >= tonumber(rows_before)) then return 'lost' end
local submissions, digests = read_submissions(progress and progress.rows - rows_before or 0), {}
for _, sent in ipairs(submissions) do
  for _, draft in ipairs(sent.kind.drafts) do want(draft, sent.player) end
  digests[#digests + 1] = sent.digest
end
for _, draft in ipairs(drafts) do
  if not load_draft(draft) then return 'lost' end
end
if #digests > 0 then age_receipts(record, receipts, old_receipts, receipts_began, now, dedupe_window) end
local known, new_receipts = #digests > 0 and find_receipts(receipts, old_receipts, digests), {}
if limit > 0 then begin_window(limits, now, window_ends, window_length) end

-- Decide.
for _, sent in ipairs(submissions) do
  local original, result, closed = sent.digest and known[sent.digest], nil, 0
  if original then
    result = 'd' .. string.char(#original) .. original
  elseif has_bans and redis.call('ZSCORE', bans, sent.player) then
    result = 'b'
  elseif limit > 0 and not sent.kind.refused and not within(limits, 's', sent.player, limit) then
    result = 'l'
  else
    result = score(sent)
  end
  if not progress then reply[#reply + 1] = result end
  if result == 'k' then closed = accept(sent, not progress) end
  if result == 'k' and sent.digest then
    known[sent.digest] = with_closed_cadences(sent.receipt, closed)
    new_receipts[#new_receipts + 1], new_receipts[#new_receipts + 2] = sent.digest, known[sent.digest]
  end
  if progress then
    local rejected = sent.kind.refused or result == 'b' or result == 'o'
    count_row(progress, sent.kind.drafts, rejected, result == 'c' or closed > 0 or sent.kind.late)
  end
end

-- Write.
local wrote = false
for _, draft in ipairs(drafts) do wrote = save_draft(draft, record, layout) or wrote end
if #new_receipts > 0 then redis.call('HSET', receipts, unpack(new_receipts)) end
if progress then
  save_progress(record, import_field, progress)
elseif not wrote then
  -- WAIT covers only this connection's writes. Without one, a duplicate could be confirmed before its original had
  -- reached a replica.
  redis.call('HSET', record, 'version', stored_version)
end
return {table.concat(reply)}
