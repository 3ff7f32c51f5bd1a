/** Compares this instance's clock with those of the stores. */
@NullMarked
package leaderboard.service.clock;

import org.jspecify.annotations.NullMarked;
