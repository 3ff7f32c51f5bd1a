/** Creating and changing boards, and running any work on the current version of one. */
@NullMarked
package leaderboard.service.board;

import org.jspecify.annotations.NullMarked;
