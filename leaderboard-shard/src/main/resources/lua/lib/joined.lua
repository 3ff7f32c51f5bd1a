-- For a script that serves several calls in one run, which the Java class JoinedCalls puts together. Each call's
-- arguments follow two numbers: how many keys it has, and how many arguments. Returns the calls' replies. An
-- error in one call does not stop the others.
local function run_joined(run)
  local replies, key, argument = {}, 1, 1
  while argument <= #ARGV do
    local last_key, last_argument = key + ARGV[argument] - 1, argument + 1 + ARGV[argument + 1]
    local ran, reply = pcall(run, {unpack(KEYS, key, last_key)}, {unpack(ARGV, argument + 2, last_argument)})
    replies[#replies + 1] = ran and reply or 'error ' .. tostring(reply)
    key, argument = last_key + 1, last_argument + 1
  end
  return replies
end
