/** The routes that manage boards and their periods. */
@NullMarked
package leaderboard.api.board;

import org.jspecify.annotations.NullMarked;
