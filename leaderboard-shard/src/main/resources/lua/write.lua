#!lua
-- Applies submissions to one shard, in order, each to all of its periods or to none.
-- Everything is decided in memory first, and then written with one command per key.
--
-- KEYS: record, marks, bans; for each period: ranks, players; then, as far as they are needed: ids, old ids, limits,
--       profiles, and each period's metadata.
-- ARGV: a header; then for each submission: control, player, value, and what its control announces.
-- The header is the layout after its length in a byte, and then lines: version, now, dedupe window (ms),
-- rate limit (0: none), its window's end and length, the import's field (or nothing), how many of its rows came before
-- these; then for each period: name, span, its cadence's bit.
-- A control is the operator, the tie rule, flags, and period numbers after a colon. Flags: d (digest and receipt
-- follow), m (metadata follows), p (profile follows), l (another period was already closed), x (refused by the caller),
-- t (it states its time), r (it restores a tieTime).
--
-- Returns, packed, for each submission: d and the original's receipt, b (banned), l (limited), o (overflow),
-- c (no period took it), or k and for each period: c (closed), n VALUE (new), a OLD VALUE (applied), u VALUE (unchanged).
-- An import gets nothing back; its counts are in its field.
local KEYS, ARGV, call, unpack = KEYS, ARGV, redis.call, unpack
--include sections
--include record
--include order
--include marks
--include limits
--include receipts
--include words
--include operators
--include scoring
--include drafts

local header, layout, version, now, dedupe_window, limit, limit_ends, limit_length, import, rows_before
local count, names, spans, state_fields, drafts = 0, {}, {}, {}, {}

local function read_header(text)
  local layout_text, rest = struct.unpack('Bc0', text)
  header, layout, count = text, parse_layout(layout_text), 0
  local line = text:sub(rest):gmatch('(.-)\n')
  version, now, dedupe_window, limit = line(), line(), line(), tonumber(line())
  limit_ends, limit_length, import, rows_before = line(), line(), line(), line()
  for name in line do
    count = count + 1
    names[count], spans[count], state_fields[count] = name, line(), 'p:' .. name
    drafts[count] = drafts[count] or new_draft()
    drafts[count].cadence_bit = tonumber(line())
  end
end

-- A plan is a parsed control: a list of drafts, and for each flag where its arguments are.
local plans = {}
local OPERATORS, TIE_BREAKS = {i = 'increment', s = 'set', b = 'best'}, {r = 'reached', j = 'joined', g = 'given'}
local function plan_of(control)
  local flags, numbers = control:match('^..(%l*):(.*)')
  local plan = {operator = OPERATORS[control:sub(1, 1)], tie_break = TIE_BREAKS[control:sub(2, 2)], width = 3}
  for flag in flags:gmatch('.') do
    plan[flag] = plan.width
    plan.width = plan.width + (flag == 'd' and 2 or (flag == 'm' or flag == 'p') and 1 or 0)
  end
  plan.dated, plan.restores = plan.t, plan.r
  for number in numbers:gmatch('%d+') do plan[#plan + 1] = drafts[tonumber(number)] end
  plans[control] = plan
  return plan
end

local out, size, before, changes = {}, 0, {}, {}

local function undo(plan, upto, player, base)
  for i = 1, upto do
    local draft = plan[i]
    if draft.values then draft.values[draft.slots[player] - base] = before[i] end
  end
end

local function entry_of(value)
  return #value == layout.length and value or value:sub(1, layout.length)
end

-- Applies a submission to its drafts, and adds what it did to `out`. Returns its letter, and the cadence bits of the
-- periods that were closed to it.
local function decide(plan, player, text, base)
  local at, taken, late, sent = size + 1, false, 0, parse_submission(text, plan, layout)
  for i = 1, #plan do
    local draft = plan[i]
    local values = draft.values
    if values then
      local slot = draft.slots[player] - base
      local old = values[slot]
      local value, changed = apply(old, sent, layout)
      if not value then
        undo(plan, i - 1, player, base)
        return 'o'
      end
      if old and changed then
        at, out[at + 1], out[at + 2], out[at + 3] = at + 3, 'a', entry_of(old), entry_of(value)
      else
        at, out[at + 1], out[at + 2] = at + 2, old and 'u' or 'n', entry_of(value)
      end
      values[slot], before[i], taken = value, old, true
      changes[i] = changed or is_earlier_record(old, value, sent, layout)
    else
      at, out[at + 1], changes[i], late = at + 1, 'c', false, late + draft.cadence_bit
    end
  end
  if not taken then return 'c' end
  size, out[size + 1] = at, 'k'
  return 'k', late
end

local function append(list, field, value)
  list = list or {}
  list[#list + 1] = field
  list[#list + 1] = value
  return list
end

-- `documents` has each player's new metadata, or false to remove it.
local function save_metadata(key, documents)
  local kept, removed
  for player, document in pairs(documents) do
    if document then kept = append(kept, player, document) else removed = append(removed, player) end
  end
  if kept then call('HSET', key, unpack(kept)) end
  if removed then call('HDEL', key, unpack(removed)) end
end

local function write(keys, base, last)
  if ARGV[base] ~= header then read_header(ARGV[base]) end
  local record, marks, bans = KEYS[keys + 1], KEYS[keys + 2], KEYS[keys + 3]
  local extra = keys + 3 + 2 * count
  local ids, old_ids, limits, profiles = KEYS[extra + 1], KEYS[extra + 2], KEYS[extra + 3], KEYS[extra + 4]

  local refusal, fields = guard(record, version, 'bans', 'ids', import, unpack(state_fields, 1, count))
  if refusal then return refusal end
  for i = 1, count do
    if not fields[4 + i] and not mark_of(marks, spans[i]) then return 'unopened' end
    begin_draft(drafts[i], fields[4 + i])
  end

  local first, done, closed, rejected = base + 1, 0, 0, 0
  if import ~= '' then
    if not fields[4] then return 'lost' end
    done, closed, rejected = struct.unpack('>ddd', fields[4])
    if done < tonumber(rows_before) then return 'lost' end
    for _ = tonumber(rows_before) + 1, done do
      if first > last then break end
      first = first + (plans[ARGV[first]] or plan_of(ARGV[first])).width
    end
  end

  -- Find out what the submissions need, and read it.
  local at, digests, receipts, new_receipts = first, nil, nil, nil
  while at <= last do
    local plan, player = plans[ARGV[at]] or plan_of(ARGV[at]), ARGV[at + 1]
    for i = 1, #plan do want(plan[i], player, base) end
    if plan.d then digests = append(digests, ARGV[at + plan.d]) end
    at = at + plan.width
  end
  for i = 1, count do
    if not fill_draft(drafts[i], KEYS[keys + 2 + 2 * i], KEYS[keys + 3 + 2 * i]) then return 'lost' end
  end
  if digests then
    age_receipts(record, ids, old_ids, fields[3], now, dedupe_window)
    local recent, older = call('HMGET', ids, unpack(digests)), call('HMGET', old_ids, unpack(digests))
    receipts = {}
    for i = 1, #digests do receipts[digests[i]] = recent[i] or older[i] end
  end
  if limit > 0 then begin_window(limits, now, limit_ends, limit_length) end

  -- Decide.
  at, size = first, 0
  while at <= last do
    local plan, player = plans[ARGV[at]], ARGV[at + 1]
    local digest = plan.d and ARGV[at + plan.d]
    local letter, late
    if digest and receipts[digest] then
      letter = 'd' .. string.char(#receipts[digest]) .. receipts[digest]
    elseif fields[2] and call('ZSCORE', bans, player) then
      letter = 'b'
    elseif limit > 0 and not plan.x and not within(limits, 's', player, limit) then
      letter = 'l'
    else
      letter, late = decide(plan, player, ARGV[at + 2], base)
    end
    if letter ~= 'k' then
      size, out[size + 1] = size + 1, letter
    else
      for i = 1, (plan.m or plan.operator == 'best') and #plan or 0 do
        if changes[i] then
          plan[i].metadata = plan[i].metadata or {}
          plan[i].metadata[player] = plan.m and ARGV[at + plan.m] or false
        end
      end
      if digest then
        local receipt = ARGV[at + plan.d + 1]
        receipts[digest] = late == 0 and receipt or receipt:sub(1, -2) .. string.char(receipt:byte(-1) + late)
        new_receipts = append(new_receipts, digest, receipts[digest])
      end
      if plan.p then call('HSET', profiles, player, ARGV[at + plan.p]) end
    end
    if import ~= '' then
      done, size = done + 1, 0
      if plan.x or letter == 'b' or letter == 'o' then
        rejected = rejected + 1
      elseif letter == 'c' or late > 0 or plan.l then
        closed = closed + 1
      end
      for _, draft in ipairs(plan) do
        if letter == 'b' or letter == 'o' then
          draft.rejected = draft.rejected + 1
        elseif draft.values then
          draft.applied = draft.applied + 1
        end
      end
    end
    at = at + plan.width
  end

  -- Write.
  local wrote = false
  for i = 1, count do
    local draft = drafts[i]
    if draft.values and save_draft(draft, record, names[i], KEYS[keys + 2 + 2 * i], KEYS[keys + 3 + 2 * i], layout) then
      wrote = true
    end
    if draft.metadata then save_metadata(KEYS[extra + 4 + i], draft.metadata) end
    if draft.applied > 0 then call('HINCRBY', record, import .. ':applied:' .. names[i], draft.applied) end
    if draft.rejected > 0 then call('HINCRBY', record, import .. ':rejected:' .. names[i], draft.rejected) end
  end
  if new_receipts then call('HSET', ids, unpack(new_receipts)) end
  if import ~= '' then
    call('HSET', record, import, struct.pack('>ddd', done, closed, rejected))
  elseif not wrote then
    -- WAIT covers only this connection's writes. Without one, a duplicate could be confirmed before its original
    -- had reached a replica.
    call('HSET', record, 'version', fields[1])
  end
  return {table.concat(out, '', 1, size)}
end

return each_section(write)
