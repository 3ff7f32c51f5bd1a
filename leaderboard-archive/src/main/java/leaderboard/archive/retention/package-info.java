/** Taking data out of the archive: expiry, deletion and erasure. */
@NullMarked
package leaderboard.archive.retention;

import org.jspecify.annotations.NullMarked;
