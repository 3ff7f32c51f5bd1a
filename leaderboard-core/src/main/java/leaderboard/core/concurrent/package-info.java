/** Small tools for work that threads share or take turns at. */
@NullMarked
package leaderboard.core.concurrent;

import org.jspecify.annotations.NullMarked;
