/** Real Redis, MySQL and service processes for tests and the benchmark. Start at {@link Servers}. */
@NullMarked
package leaderboard.testkit;

import org.jspecify.annotations.NullMarked;
