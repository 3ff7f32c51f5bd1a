-- Applies a submission to a rolling window's draft, in the two stages that write.lua has for every period.
--include windows
--include submissions
--include journal

-- Changes nothing. Returns the new entry or nil on overflow, whether its numbers changed, and what `accept_step` needs.
local function apply_to_window(draft, sent, second, layout)
  local old_entry, steps = draft.values[sent.player], draft.steps[sent.player]
  local _, _, old, documented = find_step(steps, second)
  local value, changed = apply(old, sent, layout)
  if not value then return nil end
  local replaces = replaces_metadata(sent, old, value, changed, layout)
  steps = with_step(steps, second, value, replaces or documented)
  local entry, oldest = entry_from(steps, layout, sent.tie_break)
  if not entry then return nil end
  local same = old_entry and old_entry:sub(1, #layout.zero) == entry:sub(1, #layout.zero)
    and components_of(old_entry, layout) == components_of(entry, layout)
  return entry, not same, {second = second, old = old, value = value, replaces = replaces, steps = steps, oldest = oldest}
end

-- Returns the cells for the journal, which has the step and not the window's entry.
local function accept_step(draft, sent, step, entry)
  local player, name = sent.player, step_name(draft, step.second)
  local cells = cell('e', name, '', step.value) .. (step.old and cell('E', '', '', step.old) or '') .. cell('W', '', '', entry)
  draft.steps[player], draft.oldest[player], draft.is_new_step = step.steps, step.oldest, not step.old
  if step.replaces then
    cells = cells .. cell('m', name, '', sent.metadata) .. cell('M', '', '', step_document(draft, player, step.second))
    set_step_document(draft, player, step.second, sent.metadata)
    refresh_document(draft, player)
  end
  return cells
end
