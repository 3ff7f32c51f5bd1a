/** Making a period final. */
@NullMarked
package leaderboard.shard.seal;

import org.jspecify.annotations.NullMarked;
