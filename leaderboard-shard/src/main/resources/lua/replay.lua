#!lua flags=no-writes
-- Works out what submissions make of one entry, and stores nothing. `value` is '' for a new player, and is followed by the
-- kind and text of each submission. Returns for each 'm' if it replaces the metadata or else '-', and the value that it leaves.
--include submissions
local packed_layout, tie_break, start = unpack(ARGV, 1, 3)
local layout, value, reply = parse_layout(packed_layout), start ~= '' and start, {}
for at = 4, #ARGV, 2 do
  local sent = parse_submission(ARGV[at], ARGV[at + 1], layout, tie_break)
  local new, changed = apply(value, sent, layout)
  -- A submission that would overflow would have been refused.
  local replaces = new and replaces_metadata(sent, value, new, changed, layout)
  value = new or value
  reply[#reply + 1] = (replaces and 'm' or '-') .. (value or '')
end
return reply
