/** Keeping only the best entries in the sorted sets, while the hashes keep everyone. */
@NullMarked
package leaderboard.shard.trim;

import org.jspecify.annotations.NullMarked;
