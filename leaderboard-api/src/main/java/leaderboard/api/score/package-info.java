/** The routes that record scores. */
@NullMarked
package leaderboard.api.score;

import org.jspecify.annotations.NullMarked;
