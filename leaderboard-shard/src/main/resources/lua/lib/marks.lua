-- A mark outlives its period's data: SERIES|, two 13-digit numbers, and 'g' (had entries) or 'v' (had none).
-- A period's span has the same form without the letter. Returns the mark that starts at or before the span.
local function mark_before(marks, span)
  return redis.call('ZREVRANGEBYLEX', marks, '(' .. span:sub(1, -14) .. ':', '[' .. span:sub(1, -27), 'LIMIT', 0, 1)[1]
end

-- The letter of the mark that covers the span, or nil.
local function mark_of(marks, span)
  local mark = mark_before(marks, span)
  if mark and tonumber(mark:sub(-14, -2)) > tonumber(span:sub(-26, -14)) then return mark:sub(-1) end
end
