package leaderboard.client.reply;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A period that has entries. */
public record PeriodSummary(
        String period,
        PeriodState state,
        @Nullable Instant startsAt,
        @Nullable Instant endsAt,
        long total,
        long ranked,
        boolean incomplete,
        @Nullable Integer revision) {}
