/** Bans, removals, profiles and erasure. */
@NullMarked
package leaderboard.service.player;

import org.jspecify.annotations.NullMarked;
