/** What the background jobs of all modules have in common. */
@NullMarked
package leaderboard.core.job;

import org.jspecify.annotations.NullMarked;
