package leaderboard.core.score;

import java.util.List;
import leaderboard.core.board.Board;
import leaderboard.core.order.Entry;
import leaderboard.core.period.Period;
import leaderboard.core.value.PlayerId;
import leaderboard.core.value.Problem;
import org.jspecify.annotations.Nullable;

/** What became of one submission. */
public sealed interface Outcome {
    /** Whether some of its periods took it and others were closed. */
    boolean partial();

    /** At least one period took it. */
    record Taken(Board board, PlayerId player, List<Change> changes) implements Outcome {
        @Override
        public boolean partial() {
            return changes.stream().anyMatch(change -> change.status() == Status.CLOSED);
        }
    }

    /** Its id had been seen, and nothing changed. The periods are those of the original, and those closed to it. */
    record Duplicate(Board board, PlayerId player, List<Period> periods, List<Period> closed) implements Outcome {
        @Override
        public boolean partial() {
            return !closed.isEmpty();
        }
    }

    /** Nothing changed, unless the problem says that the outcome is unknown. */
    record Failed(Problem problem) implements Outcome {
        @Override
        public boolean partial() {
            return false;
        }
    }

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
