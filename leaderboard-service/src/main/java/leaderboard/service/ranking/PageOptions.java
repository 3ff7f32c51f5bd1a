package leaderboard.service.ranking;

import java.math.BigDecimal;
import leaderboard.core.ranking.Ranking;
import org.jspecify.annotations.Nullable;

/** Which page a caller asks for. A null ranking is that of the cursor, or else ordinal. */
public record PageOptions(
        @Nullable Long offset,
        @Nullable String cursor,
        int limit,
        @Nullable BigDecimal minScore,
        @Nullable BigDecimal maxScore,
        @Nullable String reward,
        @Nullable Ranking ranking,
        Include include) {}
