/** Recording scores. */
@NullMarked
package leaderboard.shard.submit;

import org.jspecify.annotations.NullMarked;
