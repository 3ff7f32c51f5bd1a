/** Reading the archive. */
@NullMarked
package leaderboard.archive.read;

import org.jspecify.annotations.NullMarked;
