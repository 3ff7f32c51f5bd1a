/** Copies the journal to MySQL, notices losses, and takes snapshots of boards and rebuilds them. */
@NullMarked
package leaderboard.service.journal;

import org.jspecify.annotations.NullMarked;
