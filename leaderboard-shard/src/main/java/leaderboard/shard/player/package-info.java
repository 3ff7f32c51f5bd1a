/** What belongs to a player across periods: profile, ban and rate limit. */
@NullMarked
package leaderboard.shard.player;

import org.jspecify.annotations.NullMarked;
