/** The archiver and its job. */
@NullMarked
package leaderboard.archive.copy;

import org.jspecify.annotations.NullMarked;
