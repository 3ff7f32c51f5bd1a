package leaderboard.shard.player;

import java.time.Clock;
import java.util.List;
import java.util.stream.IntStream;
import leaderboard.shard.board.Board;
import leaderboard.shard.board.RateLimit;
import leaderboard.shard.redis.Batch;
import leaderboard.shard.redis.Call;
import leaderboard.shard.redis.Lanes;
import leaderboard.shard.redis.Script;
import leaderboard.shard.redis.Shard;
import leaderboard.shard.value.PlayerId;
import leaderboard.shard.value.Problem;
import org.springframework.stereotype.Component;

/** Counts a viewer's reads against the board's rate limit, across instances. Submissions count in their own script. */
@Component
public final class ReadLimiter {
    private static final Script LIMIT = Script.load("limit");

    private final Lanes lanes;
    private final Clock clock;

    public ReadLimiter(Lanes lanes, Clock clock) {
        this.lanes = lanes;
        this.clock = clock;
    }

    private record Counts(Shard shard, Clock clock) implements Batch.OfShard<PlayerId, Boolean> {
        @Override
        public Plan<Boolean> plan(List<PlayerId> viewers) {
            RateLimit limit = shard.board().definition().rateLimit();
            long now = clock.millis();
            Call call = LIMIT.call(
                            List.of(shard.record(), shard.limits()),
                            shard.board().version())
                    .with(now, limit.windowEnd(now), limit.per().toMillis(), limit.reads());
            viewers.forEach(viewer -> call.add(viewer.bytes()));
            return new Plan<>(
                    List.of(call),
                    replies -> IntStream.range(0, viewers.size())
                            .mapToObj(i -> replies.getFirst().number(i) == 1)
                            .toList());
        }

        @Override
        public boolean writes() {
            return true;
        }
    }

    /** Does nothing on a board that does not limit reads. */
    public void count(Board board, PlayerId viewer) {
        RateLimit limit = board.definition().rateLimit();
        if (limit.reads() > 0 && !isWithin(board, viewer)) {
            throw limit.exceeded("reads", limit.reads(), clock.millis());
        }
    }

    private boolean isWithin(Board board, PlayerId viewer) {
        try {
            return lanes.insist(new Counts(Shard.of(board, viewer), clock), List.of(viewer), 1)
                    .getFirst();
        } catch (Problem problem) {
            // To its caller a read changes nothing, whatever became of the count.
            throw problem.code() == Problem.Code.OUTCOME_UNKNOWN
                    ? Problem.Code.UNAVAILABLE.because("Redis did not answer; try again", problem)
                    : problem;
        }
    }
}
