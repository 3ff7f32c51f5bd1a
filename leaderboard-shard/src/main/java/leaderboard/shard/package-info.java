/** The way in to Redis: one object for each version of a board. */
@NullMarked
package leaderboard.shard;

import org.jspecify.annotations.NullMarked;
