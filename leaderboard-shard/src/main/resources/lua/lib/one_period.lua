-- The keys and first arguments of a script that works on one period of one shard; its own arguments start at 5.
local record, marks, pending, ranks, players, metadata, aside = unpack(KEYS)
local keys = {ranks = ranks, players = players, metadata = metadata}
local version, name, span = unpack(ARGV, 1, 3)
local layout = parse_layout(ARGV[4])

-- Returns a refusal, or nil and the period's state, which is nil when the shard does not hold the period.
local function load_period()
  local refusal, fields = guard(record, version, 'p:' .. name)
  if refusal then return refusal end
  local period = fields[2] and parse_state(fields[2]) or nil
  if period and damaged(period, redis.call('HLEN', players), redis.call('ZCARD', ranks)) then return 'lost' end
  return nil, period
end

-- Saves the state after entries have come or gone.
local function save_period(period)
  period.filled, period.listed = redis.call('EXISTS', players) == 1, redis.call('EXISTS', ranks) == 1
  save_state(record, name, period)
end
