#!lua flags=allow-oom
-- Runs one bounded command that writes one key, whatever state its board is in.
-- KEYS: the key.  ARGV: the command, its arguments after the key.
return {redis.call(ARGV[1], KEYS[1], unpack(ARGV, 2))}
