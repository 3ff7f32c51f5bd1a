/** The copy of the definitions, the index of periods and the shards' records. */
@NullMarked
package leaderboard.shard.catalog;

import org.jspecify.annotations.NullMarked;
