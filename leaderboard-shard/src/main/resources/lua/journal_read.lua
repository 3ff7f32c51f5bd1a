#!lua flags=no-writes
-- Reads about a megabyte of a journal stream, after one id and up to another. If the second is '', it is that of the
-- newest entry which is at least `age` milliseconds old. Returns that id, and then the id and bytes of each entry.
local stream = KEYS[1]
local after, last, age = unpack(ARGV)
if last == '' then
  local time = redis.call('TIME')
  local newest = age == '0' and '+' or string.format('%.0f', time[1] * 1000 + time[2] / 1000 - age)
  local found = redis.call('XREVRANGE', stream, newest, '-', 'COUNT', 1)[1]
  if not found then return {''} end
  last = found[1]
end
local reply, bytes = {last}, 0
repeat
  local entries = redis.call('XRANGE', stream, '(' .. after, last, 'COUNT', 4)
  for _, entry in ipairs(entries) do
    after, bytes = entry[1], bytes + 1000 + #entry[2][2]
    reply[#reply + 1], reply[#reply + 2] = after, entry[2][2]
  end
until #entries == 0 or bytes > 1000000
return reply
