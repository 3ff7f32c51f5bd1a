/** The application and its settings. */
@NullMarked
package leaderboard.api;

import org.jspecify.annotations.NullMarked;
