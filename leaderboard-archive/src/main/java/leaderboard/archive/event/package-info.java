/** The stored events. */
@NullMarked
package leaderboard.archive.event;

import org.jspecify.annotations.NullMarked;
