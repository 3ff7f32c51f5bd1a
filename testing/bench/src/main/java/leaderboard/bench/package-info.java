/** The benchmark's command line, suites and tables. */
@NullMarked
package leaderboard.bench;

import org.jspecify.annotations.NullMarked;
