/** Load generators: wrk for peak rates, and a paced client for fixed arrival rates. */
@NullMarked
package leaderboard.bench.load;

import org.jspecify.annotations.NullMarked;
