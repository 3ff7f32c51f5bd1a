#!lua flags=no-writes
-- Returns 1 when a shard has a period's mark or has lost its record, else 0.
-- KEYS: record, marks.  ARGV: the period's span.
--include marks
return {(redis.call('EXISTS', KEYS[1]) == 0 or mark_of(KEYS[2], ARGV[1])) and 1 or 0}
