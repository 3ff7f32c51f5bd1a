/** Reads across the shards of a period, and their k-way merge. */
@NullMarked
package leaderboard.shard.read;

import org.jspecify.annotations.NullMarked;
