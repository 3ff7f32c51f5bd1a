/** Serves the API's description. */
@NullMarked
package leaderboard.api.docs;

import org.jspecify.annotations.NullMarked;
