package leaderboard.client.reply;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A player's entry in one period. The neighbours, if they were asked for, include the player. */
public record Standing(
        String period,
        PeriodState state,
        @Nullable Instant startsAt,
        @Nullable Instant endsAt,
        long total,
        Entry entry,
        @Nullable BigDecimal beatsPercent,
        List<Entry> neighbours) {}
