/** Which shard holds a player, and the names of all keys. */
@NullMarked
package leaderboard.shard.key;

import org.jspecify.annotations.NullMarked;
