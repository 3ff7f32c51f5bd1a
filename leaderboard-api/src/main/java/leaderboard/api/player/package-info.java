/** The routes that change or moderate a player. */
@NullMarked
package leaderboard.api.player;

import org.jspecify.annotations.NullMarked;
