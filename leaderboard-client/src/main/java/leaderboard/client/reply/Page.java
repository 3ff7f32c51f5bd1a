package leaderboard.client.reply;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Consecutive entries of a period, with cursors to the pages beside them.
 *
 * @param incomplete the period may lack scores that were lost, so its prizes should wait for a person
 * @param revision of an archived period, from 1
 */
public record Page(
        String period,
        PeriodState state,
        @Nullable Instant startsAt,
        @Nullable Instant endsAt,
        long total,
        long ranked,
        boolean incomplete,
        @Nullable Integer revision,
        @Nullable Instant movementSince,
        List<Entry> entries,
        @Nullable String previous,
        @Nullable String next) {}
