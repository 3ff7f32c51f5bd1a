#!lua
-- Applies submissions to one shard, in order, each to all of its periods or to none.
-- Everything is decided in memory first, and then written with one command per key.
--
-- KEYS: record, marks, bans, ids, old ids, profiles, limits; then for each period: ranks, players, metadata.
-- ARGV: version, zero, now, dedupe window (ms), rate limit (0: none), its window's end and length, the import's field
--       (or ''), how many of its rows came before these; then for each period: name, span;
--       then for each submission: control, player, value, and what its control announces.
-- A control is the operator, the tie rule, flags, and period numbers after a colon. Flags: d (digest and receipt
-- follow), m (metadata follows), p (profile follows), l (another period was already closed), x (refused by the caller).
--
-- Returns, packed, for each submission: d and the original's receipt, b (banned), l (limited), o (overflow),
-- c (no period took it), or k and for each period: c (closed), n VALUE (new), a OLD VALUE (applied), u VALUE (unchanged).
-- An import gets nothing back; its counts are in its field.
local record, marks, bans, ids, old_ids, profiles, limits = unpack(KEYS, 1, 7)
local version, zero, now, dedupe_window, limit, limit_ends, limit_length, import, rows_before = unpack(ARGV, 1, 9)
--include record
--include order
--include marks
--include limits
--include receipts
--include operators
local ARGV, call = ARGV, redis.call

local count, names = (#KEYS - 7) / 3, {}
for i = 1, count do names[i] = 'p:' .. ARGV[8 + 2 * i] end
local refusal, fields = guard(record, version, 'bans', 'ids', import, unpack(names))
if refusal then return refusal end

-- Closed periods are false. Each open one gives a player a slot in `names`, `old` and `new`.
local periods = {}
for i = 1, count do
  local period = fields[4 + i] and parse_state(fields[4 + i])
  if not period and not mark_of(marks, ARGV[9 + 2 * i]) then return 'unopened' end
  if period and not period.sealed then
    -- One constructor with room for a few players: growing tables a field at a time is much of a small call's cost.
    periods[i] = {filled = period.filled, listed = period.listed, admit = period.admit, complete = period.complete,
      slots = {}, names = {false, false, false, false}, new = {false, false, false, false}, size = 0, old = false}
  else
    periods[i] = false
  end
end

local done, closed, rejected, skip = 0, 0, 0, 0
if import ~= '' then
  if not fields[4] then return 'lost' end
  done, closed, rejected = struct.unpack('>ddd', fields[4])
  skip = done - tonumber(rows_before)
  if skip < 0 then return 'lost' end
end

local plans = {}
local function plan_of(control)
  local flags, numbers = control:match('^..(%l*):(.*)')
  local plan = {operator = control:sub(1, 1), rule = control:sub(2, 2), width = 3}
  for flag in flags:gmatch('.') do
    plan[flag] = plan.width
    plan.width = plan.width + (flag == 'd' and 2 or (flag == 'm' or flag == 'p') and 1 or 0)
  end
  for number in numbers:gmatch('%d+') do plan[#plan + 1] = periods[tonumber(number)] end
  plans[control] = plan
  return plan
end

-- Find out what the submissions need, and read it.
local first, last, digests = 10 + 2 * count, #ARGV, {}
local at = first
while at <= last do
  local plan, player = plans[ARGV[at]] or plan_of(ARGV[at]), ARGV[at + 1]
  if skip > 0 then
    skip, first = skip - 1, at + plan.width
  else
    for i = 1, #plan do
      local period = plan[i]
      if period and not period.slots[player] then
        local size = period.size + 1
        period.size, period.slots[player], period.names[size] = size, size, player
      end
    end
    if plan.d then digests[#digests + 1] = ARGV[at + plan.d] end
  end
  at = at + plan.width
end

for i, period in ipairs(periods) do
  if period and period.size > 0 then
    period.old = call('HMGET', KEYS[6 + 3 * i], unpack(period.names, 1, period.size))
    -- Writing would make a vanished key anew, and hide the loss where no count can show it.
    if period.filled and not period.old[1] and call('EXISTS', KEYS[6 + 3 * i]) == 0 then return 'lost' end
    if period.complete and period.listed and call('EXISTS', KEYS[5 + 3 * i]) == 0 then return 'lost' end
  end
end

local receipts = {}
if #digests > 0 then
  age_receipts(record, ids, old_ids, fields[3], now, dedupe_window)
  local recent, older = call('HMGET', ids, unpack(digests)), call('HMGET', old_ids, unpack(digests))
  for i, digest in ipairs(digests) do receipts[digest] = recent[i] or older[i] end
end
limit = tonumber(limit)
if limit > 0 then begin_window(limits, now, limit_ends, limit_length) end

-- Decide.
local out, size, values, changes, new_receipts, wrote = {}, 0, {}, {}, {}, false

-- Returns the submission's letter, and whether a period was closed to it.
local function decide(plan, player, sent)
  if fields[2] and call('ZSCORE', bans, player) then return 'b' end
  if limit > 0 and not plan.x and not within(limits, 's', player, limit) then return 'l' end
  local taken, numbers = 0, nil
  for i = 1, #plan do
    local period = plan[i]
    if period then
      local slot = period.slots[player]
      local old = period.new[slot] or period.old[slot]
      if old then
        numbers = numbers or numbers_of(sent)
        values[i], changes[i] = apply(plan.operator, plan.rule, old, numbers)
        if not values[i] then return 'o' end
      else
        values[i], changes[i] = sent, true
      end
      taken = taken + 1
    end
  end
  return taken > 0 and 'k' or 'c', taken < #plan
end

at = first
while at <= last do
  local plan, player = plans[ARGV[at]], ARGV[at + 1]
  local receipt = plan.d and receipts[ARGV[at + plan.d]]
  local letter, late
  if receipt then letter = 'd' .. receipt else letter, late = decide(plan, player, ARGV[at + 2]) end
  if import == '' then
    size = size + 1
    out[size] = letter
  else
    done = done + 1
    if plan.x or letter == 'b' or letter == 'o' then
      rejected = rejected + 1
    elseif late or plan.l or letter == 'c' then
      closed = closed + 1
    end
  end
  if letter == 'k' then
    for i = 1, #plan do
      local period = plan[i]
      local slot = period and period.slots[player]
      if import == '' then
        local old = period and (period.new[slot] or period.old[slot])
        out[size + 1] = not period and 'c' or not old and 'n' or changes[i] and 'a' or 'u'
        out[size + 2] = old and changes[i] and old or ''
        out[size + 3] = period and values[i] or ''
        size = size + 3
      end
      if period then
        period.new[slot] = values[i]
        if plan.m and changes[i] then
          period.metadata = period.metadata or {}
          table.insert(period.metadata, player)
          table.insert(period.metadata, ARGV[at + plan.m])
        end
      end
    end
    if plan.d then
      receipts[ARGV[at + plan.d]] = ARGV[at + plan.d + 1]
      table.insert(new_receipts, ARGV[at + plan.d])
      table.insert(new_receipts, ARGV[at + plan.d + 1])
    end
    if plan.p then call('HSET', profiles, player, ARGV[at + plan.p]) end
  end
  at = at + plan.width
end

-- Write.
local leaving, joining, stored = {0, 0, 0, 0}, {0, 0, 0, 0, 0, 0, 0, 0}, {0, 0, 0, 0, 0, 0, 0, 0}
for i, period in ipairs(periods) do
  if period then
    local left, joined, changed = 0, 0, 0
    local olds, news, players, everyone = period.old, period.new, period.names, not period.admit
    for slot = 1, period.size do
      local old, new, player = olds[slot], news[slot], players[slot]
      if new and new ~= old then
        if old then
          left = left + 1
          leaving[left] = member_of(player, old, zero)
        end
        local member = member_of(player, new, zero)
        if everyone or admits(period, member, zero) then
          joined = joined + 2
          joining[joined - 1], joining[joined] = '0', member
        end
        changed = changed + 2
        stored[changed - 1], stored[changed] = player, new
      end
    end
    if left > 0 then call('ZREM', KEYS[5 + 3 * i], unpack(leaving, 1, left)) end
    if joined > 0 then call('ZADD', KEYS[5 + 3 * i], unpack(joining, 1, joined)) end
    if period.metadata then call('HSET', KEYS[7 + 3 * i], unpack(period.metadata)) end
    if changed > 0 then
      call('HSET', KEYS[6 + 3 * i], unpack(stored, 1, changed))
      wrote = true
      local listed = everyone or call('EXISTS', KEYS[5 + 3 * i]) == 1
      if not period.filled or listed ~= period.listed then
        period.filled, period.listed = true, listed
        save_state(record, ARGV[8 + 2 * i], period)
      end
    end
  end
end
if #new_receipts > 0 then call('HSET', ids, unpack(new_receipts)) end
if import ~= '' then
  call('HSET', record, import, struct.pack('>ddd', done, closed, rejected))
elseif not wrote then
  -- WAIT covers only this connection's writes. Without one, a duplicate could be confirmed before its original
  -- had reached a replica.
  call('HSET', record, 'version', fields[1])
end
return {table.concat(out)}
