/** The read interface that live and archived periods share, and each query written once above it. */
@NullMarked
package leaderboard.shard.ranking;

import org.jspecify.annotations.NullMarked;
