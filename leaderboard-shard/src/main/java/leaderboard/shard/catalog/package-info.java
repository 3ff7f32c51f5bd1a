/** Redis's copy of the boards, and the index of their live periods. */
@NullMarked
package leaderboard.shard.catalog;

import org.jspecify.annotations.NullMarked;
