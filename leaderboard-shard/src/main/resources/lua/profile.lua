#!lua
-- Stores a player's profile.
-- KEYS: record, profiles.  ARGV: version, player, profile.
--include record
return guard(KEYS[1], ARGV[1]) or {redis.call('HSET', KEYS[2], ARGV[2], ARGV[3])}
