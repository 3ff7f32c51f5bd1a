package leaderboard.client.reply;

import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Something that happened to a board. Its type, such as {@code period.archived}, decides which fields it has.
 *
 * @param rewards the number of winners of each reward
 * @param from with {@code to}, the span whose submissions should be sent again after {@code data.lost}
 */
public record Event(
        String id,
        String type,
        String board,
        @Nullable Instant at,
        @Nullable String period,
        @Nullable String cadence,
        @Nullable Integer revision,
        @Nullable Long total,
        Map<String, Long> rewards,
        @Nullable Instant from,
        @Nullable Instant to) {}
