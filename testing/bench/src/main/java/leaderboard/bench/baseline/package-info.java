/** The obvious sharded leaderboard on the same stack, which the service is compared with. */
@NullMarked
package leaderboard.bench.baseline;

import org.jspecify.annotations.NullMarked;
