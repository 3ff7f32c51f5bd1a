/** Opening, measuring, sealing and removing live periods. */
@NullMarked
package leaderboard.shard.period;

import org.jspecify.annotations.NullMarked;
