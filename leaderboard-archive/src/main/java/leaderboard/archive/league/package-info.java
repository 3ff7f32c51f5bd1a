/** The tiers that archived periods of a league have given their players. */
@NullMarked
package leaderboard.archive.league;

import org.jspecify.annotations.NullMarked;
