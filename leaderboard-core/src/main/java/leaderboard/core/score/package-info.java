/** Submissions, the rules that they must pass, and their outcomes. */
@NullMarked
package leaderboard.core.score;

import org.jspecify.annotations.NullMarked;
