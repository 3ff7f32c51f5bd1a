/** Submissions and imports on their way to the shards. */
@NullMarked
package leaderboard.shard.write;

import org.jspecify.annotations.NullMarked;
