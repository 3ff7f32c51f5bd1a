/** The journal's streams, and reading and loading whole shards for snapshots and rebuilds. */
@NullMarked
package leaderboard.shard.journal;

import org.jspecify.annotations.NullMarked;
