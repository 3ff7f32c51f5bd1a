-- A tombstone stays when a period's data has left Redis, and keeps the period closed. One tombstone covers a run of
-- adjacent periods: it is SERIES|, two 13-digit numbers for where the run starts and ends, and a letter that says
-- whether the periods had entries. A period's span, which the Java class Period makes, is the same without the letter.
local HAD_ENTRIES, WAS_EMPTY = 'g', 'v'

local function split_span(span)
  return span:sub(1, -27), span:sub(-26, -14), span:sub(-13)
end

-- Returns where a tombstone starts and ends, and its letter.
local function split_tombstone(tombstone)
  local _, from, to = split_span(tombstone:sub(1, -2))
  return from, to, tombstone:sub(-1)
end

-- The last tombstone of the series that starts at or before `from`. A ':' sorts after every digit.
local function tombstone_before(tombstones, series, from)
  return redis.call('ZREVRANGEBYLEX', tombstones, '(' .. series .. from .. ':', '[' .. series, 'LIMIT', 0, 1)[1]
end

-- The letter of the tombstone that covers the span, or nil.
local function tombstone_of(tombstones, span)
  local series, from = split_span(span)
  local found = tombstone_before(tombstones, series, from)
  if not found then return nil end
  local _, ends, letter = split_tombstone(found)
  if tonumber(ends) > tonumber(from) then return letter end
end

-- Covers a span that has no tombstone yet, and joins it to those on either side that have the same letter.
local function add_tombstone(tombstones, span, letter)
  local series, from, to = split_span(span)
  local earlier = tombstone_before(tombstones, series, from)
  local later = redis.call('ZRANGEBYLEX', tombstones, '[' .. series .. to, '(' .. series .. to .. ':')[1]
  for _, neighbour in pairs({earlier = earlier, later = later}) do
    local starts, ends, its_letter = split_tombstone(neighbour)
    if its_letter == letter and (ends == from or starts == to) then
      redis.call('ZREM', tombstones, neighbour)
      if ends == from then from = starts else to = ends end
    end
  end
  redis.call('ZADD', tombstones, 0, series .. from .. to .. letter)
end
