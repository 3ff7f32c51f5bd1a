/** Talking to Redis: key names, scripts, pipelines and the coalescing of requests. */
@NullMarked
package leaderboard.shard.redis;

import org.jspecify.annotations.NullMarked;
