/** The reads of live and archived periods. */
@NullMarked
package leaderboard.service.ranking;

import org.jspecify.annotations.NullMarked;
