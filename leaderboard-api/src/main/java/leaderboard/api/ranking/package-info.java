/** The routes that read rankings. */
@NullMarked
package leaderboard.api.ranking;

import org.jspecify.annotations.NullMarked;
