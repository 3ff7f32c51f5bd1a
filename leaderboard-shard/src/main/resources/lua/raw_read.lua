#!lua flags=no-writes
-- Runs one bounded command that reads one key, whatever state its board is in.
-- KEYS: the key.  ARGV: the command, its arguments after the key.
return {redis.call(ARGV[1], KEYS[1], unpack(ARGV, 2))}
