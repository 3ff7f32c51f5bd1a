package leaderboard.service.ranking;

import leaderboard.core.group.Group;
import leaderboard.core.value.PlayerId;
import org.jspecify.annotations.Nullable;

/**
 * What every read of a period names.
 *
 * @param period a full name, a cadence for its current period, or a cadence and {@code :previous}
 * @param viewer the player against whose rate limit the read counts
 * @param group the one that it is within, if any
 */
public record ReadRequest(
        String board,
        String period,
        @Nullable PlayerId viewer,
        @Nullable Group group) {}
