/** Listing, closing and sealing periods, and the feed of events. */
@NullMarked
package leaderboard.service.period;

import org.jspecify.annotations.NullMarked;
