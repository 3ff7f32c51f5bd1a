/** Reading a period from its shards in Redis. */
@NullMarked
package leaderboard.shard.live;

import org.jspecify.annotations.NullMarked;
