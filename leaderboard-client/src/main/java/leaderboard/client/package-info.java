/** The client. Start at {@link leaderboard.client.LeaderboardClient}. */
@NullMarked
package leaderboard.client;

import org.jspecify.annotations.NullMarked;
