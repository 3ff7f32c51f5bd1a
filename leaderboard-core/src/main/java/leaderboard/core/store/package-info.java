/** What the stores tell the rest of the service, and how the archiver reads a sealed period. */
@NullMarked
package leaderboard.core.store;

import org.jspecify.annotations.NullMarked;
