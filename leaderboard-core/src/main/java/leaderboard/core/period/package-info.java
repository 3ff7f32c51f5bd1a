/** How time is cut into periods. */
@NullMarked
package leaderboard.core.period;

import org.jspecify.annotations.NullMarked;
