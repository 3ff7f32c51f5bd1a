/** Boards and their settings. */
@NullMarked
package leaderboard.shard.board;

import org.jspecify.annotations.NullMarked;
