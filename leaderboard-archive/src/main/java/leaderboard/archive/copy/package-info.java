/** Moving ended periods from Redis to MySQL. */
@NullMarked
package leaderboard.archive.copy;

import org.jspecify.annotations.NullMarked;
