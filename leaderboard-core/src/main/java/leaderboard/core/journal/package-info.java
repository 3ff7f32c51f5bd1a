/** The form in which every change to a board is recorded, which does not depend on its number of shards. */
@NullMarked
package leaderboard.core.journal;

import org.jspecify.annotations.NullMarked;
