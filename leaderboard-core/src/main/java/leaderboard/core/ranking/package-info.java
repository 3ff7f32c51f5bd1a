/** The read interface that live and archived periods share, and each query written once above it. */
@NullMarked
package leaderboard.core.ranking;

import org.jspecify.annotations.NullMarked;
