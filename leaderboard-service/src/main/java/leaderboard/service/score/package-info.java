/** Submitting scores. */
@NullMarked
package leaderboard.service.score;

import org.jspecify.annotations.NullMarked;
