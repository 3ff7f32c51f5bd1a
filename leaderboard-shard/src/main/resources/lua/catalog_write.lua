#!lua flags=allow-oom
-- Runs one small command that writes a key beside the catalogue, if the caller holds the board's current version.
-- KEYS: boards, the key.  ARGV: name, incarnation, version, the command, its arguments after the key.
--include catalog
if not is_current(KEYS[1], ARGV[1], ARGV[2], ARGV[3]) then return 'stale' end
return {redis.call(ARGV[4], KEYS[2], unpack(ARGV, 5))}
