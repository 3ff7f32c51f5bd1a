package leaderboard.shard.player;

import java.time.Clock;
import java.util.List;
import java.util.stream.IntStream;
import leaderboard.core.board.RateLimit;
import leaderboard.core.value.PlayerId;
import leaderboard.shard.batch.Batch;
import leaderboard.shard.key.Shard;
import leaderboard.shard.redis.Call;
import leaderboard.shard.redis.Script;

/** Counts reads against the rate limit, and says of each whether it is within it. Concurrent reads share a run. */
record LimitScript(Shard shard, Clock clock) implements Batch.OfShard<PlayerId, Boolean> {
    private static final Script SCRIPT = Script.load("limit");

    @Override
    public Plan<Boolean> plan(List<PlayerId> viewers) {
        RateLimit limit = shard.board().definition().rateLimit();
        long now = clock.millis();
        Call call = SCRIPT.call(
                        List.of(shard.record(), shard.limits()), shard.board().version())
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
