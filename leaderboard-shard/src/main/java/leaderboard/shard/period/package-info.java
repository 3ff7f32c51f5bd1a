/** How time is cut into periods. */
@NullMarked
package leaderboard.shard.period;

import org.jspecify.annotations.NullMarked;
