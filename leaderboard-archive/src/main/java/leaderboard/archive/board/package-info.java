/** The boards' definitions. */
@NullMarked
package leaderboard.archive.board;

import org.jspecify.annotations.NullMarked;
