package leaderboard.client.reply;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rank that a score would have, which is null below the cut-off of a trimmed period. */
public record ScoreRank(
        String period,
        PeriodState state,
        long total,
        @Nullable Long rank,
        List<Entry> neighbours) {}
