/** Creating, changing and deleting boards, in MySQL first and then in Redis. */
@NullMarked
package leaderboard.archive.board;

import org.jspecify.annotations.NullMarked;
