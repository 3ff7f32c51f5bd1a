/** Sends scripts and commands to Redis, each at most once. */
@NullMarked
package leaderboard.shard.redis;

import org.jspecify.annotations.NullMarked;
