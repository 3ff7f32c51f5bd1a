/** The one order that every read follows, and the bytes that carry it. */
@NullMarked
package leaderboard.core.order;

import org.jspecify.annotations.NullMarked;
