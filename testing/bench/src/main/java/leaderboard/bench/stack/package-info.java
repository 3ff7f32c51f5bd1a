/** The servers under test, their boards, and the bare Redis and MySQL rates beside them. */
@NullMarked
package leaderboard.bench.stack;

import org.jspecify.annotations.NullMarked;
