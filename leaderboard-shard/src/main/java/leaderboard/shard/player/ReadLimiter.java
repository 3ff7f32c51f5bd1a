package leaderboard.shard.player;

import java.time.Clock;
import java.util.List;
import leaderboard.core.board.Board;
import leaderboard.core.board.RateLimit;
import leaderboard.core.value.PlayerId;
import leaderboard.core.value.Problem;
import leaderboard.shard.batch.RequestBatchers;
import leaderboard.shard.key.Shard;

/** Counts a viewer's reads against one board's rate limit, across instances. Submissions count in their own script. */
public record ReadLimiter(RequestBatchers batchers, Clock clock, Board board) {
    /** Returns false on a board that does not limit reads, where there is nothing to count. */
    public boolean count(PlayerId viewer) {
        RateLimit limit = board.definition().rateLimit();
        if (limit.reads() > 0 && !isWithin(viewer)) {
            throw limit.exceeded("reads", limit.reads(), clock.millis());
        }
        return limit.reads() > 0;
    }

    private boolean isWithin(PlayerId viewer) {
        try {
            return batchers.run(new LimitScript(Shard.of(board, viewer), clock), List.of(viewer), 1)
                    .getFirst();
        } catch (Problem problem) {
            // To its caller a read changes nothing, whatever became of the count.
            throw problem.code() == Problem.Code.OUTCOME_UNKNOWN
                    ? Problem.Code.UNAVAILABLE.because("Redis did not answer; try again", problem)
                    : problem;
        }
    }
}
