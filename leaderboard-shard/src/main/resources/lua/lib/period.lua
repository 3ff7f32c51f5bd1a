-- For a script that works on one period of one shard. The Java method Shard.call sends these keys and arguments, and the
-- script's own arguments follow them.
--include record
--include order
--include tombstones

-- Returns the period, and then the script's own arguments.
local function period_call()
  local record, tombstones, bans, pending_bans, memberships, ranks, players, metadata, banned_entries = unpack(KEYS)
  local version, name, span, layout = unpack(ARGV, 1, 4)
  return {
    record = record, tombstones = tombstones, bans = bans, pending_bans = pending_bans, memberships = memberships,
    ranks = ranks, players = players, metadata = metadata, banned_entries = banned_entries,
    grouping = {hash = KEYS[10], ranks = KEYS[11], totals = KEYS[12]},
    window = name:sub(1, 8) == 'rolling:' and {steps = KEYS[13], oldest = KEYS[14], metadata = KEYS[15]},
    version = version, name = name, span = span, layout = parse_layout(layout),
  }, unpack(ARGV, 5)
end

-- Whether one of the keys that only a rolling window has (see windows.lua) has vanished.
local function has_lost_steps(period)
  if not period.window then return false end
  local players = redis.call('HLEN', period.players) + redis.call('HLEN', period.banned_entries)
  return redis.call('HLEN', period.window.steps) ~= players or redis.call('ZCARD', period.window.oldest) ~= players
end

-- Returns a refusal, or nil and the period's state. The state is nil too when the shard does not hold the period.
local function load_state(period)
  local refusal, fields = guard(period.record, period.version, 'p:' .. period.name)
  if refusal or not fields[2] then return refusal end
  local state = parse_state(fields[2])
  if damaged(state, redis.call('HLEN', period.players), redis.call('ZCARD', period.ranks)) or has_lost_steps(period) then return 'lost' end
  return nil, state
end

-- Saves the state after entries have come or gone.
local function update_state(period, state)
  state.has_players, state.has_ranks = redis.call('EXISTS', period.players) == 1, redis.call('EXISTS', period.ranks) == 1
  save_state(period.record, period.name, state)
end

-- The letter of the period's tombstone, or nil.
local function tombstone(period)
  return tombstone_of(period.tombstones, period.span)
end

-- Removes the period's keys. It leaves a tombstone with this letter, unless there is one already or the letter is nil.
local function drop_period(period, letter)
  local name = period.name
  if letter and not tombstone(period) then add_tombstone(period.tombstones, period.span, letter) end
  redis.call('HINCRBY', period.record, 'dropped', 1)
  for _, key in ipairs({period.ranks, period.players, period.metadata, period.banned_entries}) do redis.call('UNLINK', key) end
  for _, key in pairs(period.grouping) do redis.call('UNLINK', key) end
  for _, key in pairs(period.window or {}) do redis.call('UNLINK', key) end
  redis.call('HDEL', period.record, 'p:' .. name, 's:' .. name, 't:' .. name, 'z:' .. name, 'd:' .. name, 'h:' .. name, 'l:' .. name)
end
