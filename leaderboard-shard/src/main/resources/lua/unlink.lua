#!lua flags=allow-oom
-- Deletes keys; Redis frees their memory in the background.
return {redis.call('UNLINK', unpack(KEYS))}
