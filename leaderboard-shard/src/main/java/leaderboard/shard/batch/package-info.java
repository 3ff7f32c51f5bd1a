/** Lets many callers' requests share scripts and pipelines. */
@NullMarked
package leaderboard.shard.batch;

import org.jspecify.annotations.NullMarked;
