-- A shard counts an import's rows in the script that applies them, so a file that is sent again resumes exactly where
-- it stopped. The record's field i:RUN holds three doubles: the rows that the shard has had, those that met a closed
-- period, and those that it rejected. The fields i:RUN:applied:PERIOD and i:RUN:rejected:PERIOD count by period.
--include journal

local function parse_progress(text)
  local rows, closed, rejected = struct.unpack('>ddd', text)
  return {rows = rows, closed = closed, rejected = rejected, applied_in = {}, rejected_in = {}}
end

-- Counts a row that was rejected, or else that was applied to the drafts which are open and perhaps met a closed period.
local function count_row(progress, drafts, rejected, met_closed)
  progress.rows = progress.rows + 1
  if rejected then
    progress.rejected = progress.rejected + 1
  elseif met_closed then
    progress.closed = progress.closed + 1
  end
  local counts = rejected and progress.rejected_in or progress.applied_in
  for i = 1, #drafts do
    local name = drafts[i].name
    if rejected or drafts[i].state then counts[name] = (counts[name] or 0) + 1 end
  end
end

local function save_progress(record, journal, field, progress)
  local packed = struct.pack('>ddd', progress.rows, progress.closed, progress.rejected)
  redis.call('HSET', record, field, packed)
  add_record(journal, '', '', '', cell('i', '', field, packed))
  for outcome, counts in pairs({applied = progress.applied_in, rejected = progress.rejected_in}) do
    for name, rows in pairs(counts) do
      local count = field .. ':' .. outcome .. ':' .. name
      add_record(journal, '', '', '', cell('i', '', count, tostring(redis.call('HINCRBY', record, count, rows))))
    end
  end
end
