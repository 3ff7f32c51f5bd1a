-- Lets calls to a script be joined into one, which pays for the script's start and for an fsync only once.
-- Each call is then a section of KEYS and of ARGV, and its first two arguments are its numbers of keys and of further
-- arguments. `run` gets the index before the section's first key, and those of its first and last argument.
-- Joined calls get a list of their replies, so that one's refusal or error is no other's.
local function each_section(run)
  if ARGV[2] + 2 == #ARGV then return run(0, 3, #ARGV) end
  local replies, keys, at = {}, 0, 1
  while at <= #ARGV do
    local last = at + 1 + ARGV[at + 1]
    local ran, reply = pcall(run, keys, at + 2, last)
    replies[#replies + 1] = ran and reply or 'error ' .. tostring(type(reply) == 'table' and reply.err or reply)
    keys, at = keys + ARGV[at], last + 1
  end
  return replies
end
