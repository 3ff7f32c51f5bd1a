package leaderboard.shard.submit;

import java.util.List;
import leaderboard.shard.board.Board;
import leaderboard.shard.order.Entry;
import leaderboard.shard.period.Period;
import leaderboard.shard.value.PlayerId;
import leaderboard.shard.value.Problem;
import org.jspecify.annotations.Nullable;

/** What became of one submission. */
public sealed interface Outcome {

    /** At least one period took it. */
    record Taken(Board board, PlayerId player, List<Change> changes) implements Outcome {
        public boolean partial() {
            return changes.stream().anyMatch(change -> change.status() == Status.CLOSED);
        }
    }

    /** Its id had been seen, and nothing changed. The periods are those of the original. */
    record Duplicate(Board board, PlayerId player, List<Period> periods) implements Outcome {}

    /** Nothing changed, unless the problem says that the outcome is unknown. */
    record Failed(Problem problem) implements Outcome {}

    enum Status {
        APPLIED,
        UNCHANGED,
        CLOSED
    }

    /**
     * What a submission did in one period.
     *
     * @param entry null when the period is closed
     * @param previous null when the entry is new
     */
    record Change(
            Period period,
            Status status,
            @Nullable Entry entry,
            @Nullable Entry previous) {}
}
