package leaderboard.archive.sql;

import leaderboard.core.board.League;
import leaderboard.core.board.Rewards;
import leaderboard.core.period.Period;
import leaderboard.core.period.PeriodState;
import leaderboard.core.ranking.Summary;
import leaderboard.core.value.Field;
import leaderboard.core.value.Json;
import org.jspecify.annotations.Nullable;

/** A row of {@code period}: a sealed period that is being copied, or has been published. */
public record PeriodRow(
        long boardId,
        String name,
        long starts,
        long sealedAt,
        String rewards,
        long total,
        @Nullable Long attempt,
        long copied,
        @Nullable String lastError,
        boolean hasMetadata,
        boolean incomplete,
        int revision,
        @Nullable Long archivedAt,
        @Nullable String league) {
    public @Nullable League frozenLeague() {
        return league == null ? null : League.parse(new Field("league", Json.parse(league)));
    }

    public boolean isPublished() {
        return archivedAt != null;
    }

    public Summary summary(Period period) {
        Rewards frozen = Rewards.parse(new Field("rewards", Json.parse(rewards)));
        return new Summary(period, PeriodState.ARCHIVED, total, total, frozen, incomplete, revision);
    }
}
