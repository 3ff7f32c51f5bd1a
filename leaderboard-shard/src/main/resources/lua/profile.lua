#!lua
-- Stores a player's profile. Returns nothing.
--include record
local record, profiles = unpack(KEYS)
local version, player, profile = unpack(ARGV)
local refusal = guard(record, version)
if refusal then return refusal end
redis.call('HSET', profiles, player, profile)
return {}
