package leaderboard.core.journal;

import java.util.Optional;
import leaderboard.core.board.Placement;
import org.jspecify.annotations.Nullable;

/** A row of {@code board_task}, whose migration explains the columns. */
public record BoardTask(
        long snapshotDue,
        @Nullable Integer wantedShards,
        @Nullable Long lostAt,
        int lostShards,
        @Nullable Long doubtSince,
        int lastGeneration,
        @Nullable Integer spareGeneration,
        @Nullable Integer spareShards,
        long rankedSnapshot,
        @Nullable Long copying,
        @Nullable Long holder,
        @Nullable Long rebuiltCells) {
    /** Keys that are not in use: those of a rebuild that has not finished, or those that a finished one has replaced. */
    public Optional<Placement> spare() {
        return spareGeneration == null || spareShards == null
                ? Optional.empty()
                : Optional.of(new Placement(spareGeneration, spareShards));
    }
}
