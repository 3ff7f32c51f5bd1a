#!lua
-- Applies submissions to one shard, in order, each to all of its periods or to none. Lua cannot roll back, so everything
-- is decided in memory first and then written with one command for each key.
--
-- The keys and arguments below are followed by three of each for every period, with three more keys for a rolling window, and then
-- come the submissions. Each is its kind (see submissions.lua), its player, its text and what the journal keeps of it, then
-- those of a digest and receipt, metadata, a profile and labels that its kind names, and then its step in each of its windows.
--
-- `phases` is empty unless the board has groups. It then has two letters for each period: 'e' (ended), 'c' (not ended) or 'm' (not
-- ended, and named only so that entries can move in it); and 'l' (a league) or '-'. The keys then end with the memberships and each period's grouping.
--
-- Returns one string with a result for each submission, or nothing for an import. The result is 'd' and the original's
-- receipt (a duplicate), 'b' (banned), 'l' (rate-limited), 'o' (overflow), 'c' (no period took it), or 'k' and then for
-- each period: 'c' (closed), 'n' and the entry (new), 'a' and the old and new entries (applied), or 'u' and the entry.
--include joined
--include journal
--include record
--include tombstones
--include limits
--include receipts
--include submissions
--include waiting
--include drafts
--include import_progress
--include memberships
--include window_scoring

local layout_of = cached(parse_layout)

local function parse_groups(call, keys, at, phases)
  call.memberships = keys[at]
  for i, draft in ipairs(call.drafts) do
    local hash, ranks, totals = unpack(keys, at + 3 * i - 2, at + 3 * i)
    draft.grouping = {hash = hash, ranks = ranks, totals = totals}
    draft.phase, draft.first_seat = phases:sub(2 * i - 1, 2 * i - 1), phases:sub(2 * i, 2 * i) == 'l' and WAITING
  end
end

-- Every field is named at once, because a table that grows is copied each time that it doubles.
local function parse_call(keys, arguments)
  local journal, drafts, state_fields = open_journal(keys, arguments), {}, {}
  local record, tombstones, bans, receipts, old_receipts, limits, profiles = unpack(keys, 1, 7)
  local version, layout, tie_break, now, dedupe_window, rate_limit, window_ends, window_length, import_field, rows_before,
    phases, period_count = unpack(arguments, 1, 12)
  local next_key, next_argument = 8, 13
  for i = 1, period_count do
    local ranks, players, metadata = unpack(keys, next_key, next_key + 2)
    local name, span, cadence_bit = unpack(arguments, next_argument, next_argument + 2)
    state_fields[i], drafts[i] = 'p:' .. name, {
      name = name, span = span, cadence_bit = cadence_bit, ranks = ranks, players = players, metadata = metadata,
      is_new_entry = false, state = false, wanted = {}, stored = {}, values = {}, documents = false, window = false,
    }
    next_key, next_argument = next_key + 3, next_argument + 3
    if cadence_bit == '0' then
      drafts[i].window, next_key = {steps = keys[next_key], oldest = keys[next_key + 1], metadata = keys[next_key + 2]}, next_key + 3
    end
  end
  local call = {
    record = record, tombstones = tombstones, bans = bans, receipts = receipts, old_receipts = old_receipts, limits = limits,
    profiles = profiles, version = version, layout = layout_of(layout), tie_break = tie_break, now = now,
    dedupe_window = dedupe_window, rate_limit = tonumber(rate_limit), window_ends = window_ends, window_length = window_length,
    import_field = import_field, rows_before = rows_before, arguments = arguments, first_submission = next_argument,
    journal = journal, drafts = drafts, state_fields = state_fields, reply = {},
  }
  if phases ~= '' then parse_groups(call, keys, next_key, phases) end
  return call
end

local function drafts_of(call, kind)
  local drafts = {}
  for i, period in ipairs(kind.periods) do drafts[i] = call.drafts[period] end
  return drafts
end

local function read_submissions(call, skipped)
  local submissions, drafts, arguments, at = {}, {}, call.arguments, call.first_submission
  while at <= #arguments do
    local sent = parse_submission(arguments[at], arguments[at + 2], call.layout, call.tie_break)
    local kind = sent.kind
    drafts[kind] = drafts[kind] or drafts_of(call, kind)
    sent.drafts, sent.player, sent.journaled = drafts[kind], arguments[at + 1], arguments[at + 3]
    at = at + 4
    if kind.receipt then sent.digest, sent.receipt, at = arguments[at], arguments[at + 1], at + 2 end
    if kind.metadata then sent.metadata, at = arguments[at], at + 1 end
    if kind.profile then sent.profile, at = arguments[at], at + 1 end
    if kind.groups then sent.groups, at = arguments[at], at + 1 end
    if kind.steps then
      sent.seconds = {}
      for i, draft in ipairs(sent.drafts) do
        if draft.window then sent.seconds[i], at = tonumber(arguments[at]), at + 1 end
      end
    end
    if skipped > 0 then skipped = skipped - 1 else submissions[#submissions + 1] = sent end
  end
  return submissions
end

local function entry_of(value, layout)
  return #value == layout.length and value or value:sub(1, layout.length)
end

local function report_change(reply, old, value, changed, layout)
  local at = #reply
  if old and changed then
    reply[at + 1], reply[at + 2], reply[at + 3] = 'a', entry_of(old, layout), entry_of(value, layout)
  else
    reply[at + 1], reply[at + 2] = old and 'u' or 'n', entry_of(value, layout)
  end
end

local new_values, changes, new_steps = {}, {}, {}

-- Works out the submission's value in each open period, into the three lists above. Returns its result's letter.
local function score(sent, layout)
  local result = 'c'
  for i, draft in ipairs(sent.drafts) do
    if draft.state then
      if draft.window then
        new_values[i], changes[i], new_steps[i] = apply_to_window(draft, sent, sent.seconds[i], layout)
      else
        new_values[i], changes[i] = apply(draft.values[sent.player], sent, layout)
      end
      if not new_values[i] then return 'o' end
      result = 'k'
    end
  end
  return result
end

-- Gives the player's entries the groups that the player is in after this submission. An entry in a period that has ended keeps
-- those that it has. Returns the cells that have changed.
local function place_in_groups(call, sent)
  local player, cells = sent.player, ''
  local groups = redis.call('HGET', call.memberships, player)
  if sent.groups and sent.groups ~= groups then groups, cells = join_groups(call.memberships, player, groups, sent.groups) end
  local function place(draft)
    if not draft.state or not draft.values[player] then return end
    local _, seat = split_seat(draft.first_seat and draft.groups[player])
    local wanted = with_seat(groups, seat or draft.first_seat)
    -- A rebuild leaves out the steps that are too old, so each step of a window states the groups again.
    if wanted ~= draft.groups[player] or (wanted and draft.is_new_step) then
      draft.groups[player], draft.is_new_step, cells = wanted, false, cells .. cell('q', draft.name, '', wanted)
    end
  end
  for _, draft in ipairs(sent.drafts) do
    if draft.phase ~= 'e' or draft.is_new_entry then place(draft) end
  end
  for _, draft in ipairs(sent.groups and call.drafts or {}) do
    if draft.phase ~= 'e' then place(draft) end
  end
  return cells
end

-- Returns the cells for the journal.
local function accept_entry(draft, sent, value, changed, layout)
  local player = sent.player
  local old = draft.values[player]
  local cells = cell('e', draft.name, '', value) .. (old and cell('E', '', '', old) or '')
  if replaces_metadata(sent, old, value, changed, layout) then
    cells = cells .. cell('m', draft.name, '', sent.metadata) .. cell('M', '', '', document_of(draft, player))
    draft.documents[player] = sent.metadata or false
  end
  return cells
end

-- Puts what `score` worked out into the drafts. Returns the cadence bits of the periods that were closed, and the
-- player's cells that have changed.
local function accept(call, sent)
  local player, layout, reply, closed, cells = sent.player, call.layout, not call.progress and call.reply, 0, ''
  for i, draft in ipairs(sent.drafts) do
    if draft.state then
      local old, value = draft.values[player], new_values[i]
      cells = cells .. (draft.window and accept_step(draft, sent, new_steps[i], value) or accept_entry(draft, sent, value, changes[i], layout))
      draft.values[player], draft.is_new_entry = value, not old
      if reply then report_change(reply, old, value, changes[i], layout) end
    else
      closed, cells = closed + draft.cadence_bit, cells .. cell('x', draft.name, '', false)
      if reply then reply[#reply + 1] = 'c' end
    end
  end
  if sent.profile then
    redis.call('HSET', call.profiles, player, sent.profile)
    cells = cells .. cell('p', '', '', sent.profile)
  end
  if call.memberships then cells = cells .. place_in_groups(call, sent) end
  return closed, cells
end

-- Reads all that the submissions need into the call. Returns a refusal, or nothing.
local function read(call)
  local refusal, fields = guard(call.record, call.version, 'bans', 'ids', 'waiting', call.import_field, unpack(call.state_fields))
  if refusal then return refusal end
  local has_bans, receipts_began, waiting, packed_progress = unpack(fields, 2, 5)
  for i, draft in ipairs(call.drafts) do
    local state = fields[5 + i] and parse_state(fields[5 + i])
    if not state and draft.phase ~= 'm' and not tombstone_of(call.tombstones, draft.span) then return 'unopened' end
    draft.state = state and not state.sealed and state
  end

  local progress = packed_progress and parse_progress(packed_progress)
  if call.import_field ~= '' and not (progress and progress.rows >= tonumber(call.rows_before)) then return 'lost' end
  local submissions, digests = read_submissions(call, progress and progress.rows - call.rows_before or 0), {}
  for _, sent in ipairs(submissions) do
    if waiting and must_wait(call.record, waiting, sent.player) then return 'busy' end
    for _, draft in ipairs(sent.groups and call.drafts or sent.drafts) do want(draft, sent.player) end
    digests[#digests + 1] = sent.digest
  end
  for _, draft in ipairs(call.drafts) do
    if not load_draft(draft) or (draft.window and not load_steps(draft)) then return 'lost' end
  end
  if #digests > 0 then
    age_receipts(call.record, call.receipts, call.old_receipts, receipts_began, call.now, call.dedupe_window)
    call.known_receipts, call.new_receipts = find_receipts(call.receipts, call.old_receipts, digests), {}
  end
  if call.rate_limit > 0 then begin_window(call.limits, call.now, call.window_ends, call.window_length) end
  call.has_bans, call.progress, call.submissions = has_bans, progress, submissions
end

-- Keeps the submission's receipt, and returns it as a cell.
local function remember(call, sent, closed)
  local receipt, new = with_closed_cadences(sent.receipt, closed), call.new_receipts
  call.known_receipts[sent.digest], new[#new + 1], new[#new + 2] = receipt, sent.digest, receipt
  return cell('r', '', sent.digest, receipt)
end

local function decide(call, sent)
  local original, result, closed = sent.digest and call.known_receipts[sent.digest], nil, 0
  if original then
    result, call.has_duplicate = 'd' .. string.char(#original) .. original, true
  elseif call.has_bans and redis.call('ZSCORE', call.bans, sent.player) then
    result = 'b'
  elseif call.rate_limit > 0 and not sent.kind.refused and not within(call.limits, 's', sent.player, call.rate_limit) then
    result = 'l'
  else
    result = score(sent, call.layout)
  end
  if not call.progress then call.reply[#call.reply + 1] = result end
  if result == 'k' then
    local cells
    closed, cells = accept(call, sent)
    add_record(call.journal, sent.player, sent.journaled, cells, sent.digest and remember(call, sent, closed) or '')
  end
  if call.progress then
    local rejected = sent.kind.refused or result == 'b' or result == 'o'
    count_row(call.progress, sent.drafts, rejected, result == 'c' or closed > 0 or sent.kind.late)
  end
end

local function save(call)
  for _, draft in ipairs(call.drafts) do
    save_draft(draft, call.record, call.layout)
    if draft.window then save_steps(draft) end
  end
  if call.new_receipts and #call.new_receipts > 0 then redis.call('HSET', call.receipts, unpack(call.new_receipts)) end
  if call.progress then save_progress(call.record, call.journal, call.import_field, call.progress) end
  -- A duplicate confirms an original that may be nowhere but here. With a later record, WAIT covers the original too, and
  -- losing it leaves a gap in the journal that shows.
  if call.has_duplicate and #call.journal.records == 0 then add_record(call.journal, '', '', '', '') end
end

return run_joined(function(keys, arguments)
  local call = parse_call(keys, arguments)
  local refusal = read(call)
  if refusal then return refusal end
  for _, sent in ipairs(call.submissions) do decide(call, sent) end
  save(call)
  return commit(call.journal, call.record, {table.concat(call.reply)})
end)
