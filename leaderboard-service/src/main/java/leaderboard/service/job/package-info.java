/** The background jobs and their schedule. */
@NullMarked
package leaderboard.service.job;

import org.jspecify.annotations.NullMarked;
