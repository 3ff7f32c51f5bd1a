-- The three operators. Each acts on one part of an entry: a component, or on a board with none, the score and
-- subscores together. Submissions can arrive in any order, so a part remembers enough of its past to end up as if they
-- had arrived in order of time:
--
--   numbers      what it holds
--   since        when it came to hold them
--   idle         no submission has changed it yet, so `since` is only the time of its earliest submission
--   set_at       the time of its latest `set`, or '' if it has had none
--   differed_at  the latest time at which it is known to have held other numbers, or ''
--
-- Times are 8 bytes that sort in order, after ''. In each operator, `sent.time` is the time that counts for ties.
--include order
--include words
local operators = {}

-- Leaves `numbers` nil on overflow.
function operators.increment(part, numbers, sent, zero)
  if numbers ~= zero then
    if part.idle or less(part.since, sent.time) then part.since = sent.time end
    part.numbers, part.idle, part.differed_at = add_tuples(part.numbers, numbers, zero), false, part.set_at
  elseif part.idle and less(sent.time, part.since) then
    part.since = sent.time
  end
end

function operators.best(part, numbers, sent)
  if less(numbers, part.numbers) then
    part.numbers, part.since, part.idle, part.differed_at = numbers, sent.time, false, part.set_at
  elseif numbers == part.numbers and less(sent.time, part.since) then
    part.since = sent.time
  end
end

-- Returns true when a later `set` has superseded this one. It then leaves the numbers alone, but can still correct
-- `since`. Take 1500 at 17:00: a delayed 1500 at 09:00 shows that the score was reached at 09:00, unless a 1200 at
-- 12:00 is known to lie between them.
function operators.set(part, numbers, sent)
  local same = numbers == part.numbers
  if not (sent.dated and less(sent.at, part.set_at)) then
    if not same then
      part.differed_at = part.set_at ~= '' and part.set_at or part.since
      part.numbers, part.since, part.idle = numbers, sent.time, false
    end
    part.set_at = sent.at
    return false
  end
  if less(part.differed_at, sent.at) then
    if not same then
      part.differed_at, part.idle = sent.at, false
      if less(part.since, sent.at) then part.since = part.set_at end
    elseif less(sent.time, part.since) then
      part.since = sent.time
    end
  end
  return true
end
