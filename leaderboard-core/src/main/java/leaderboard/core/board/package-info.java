/** Boards and their settings. */
@NullMarked
package leaderboard.core.board;

import org.jspecify.annotations.NullMarked;
