/** Routes that explain and undo scores. */
@NullMarked
package leaderboard.api.correction;

import org.jspecify.annotations.NullMarked;
