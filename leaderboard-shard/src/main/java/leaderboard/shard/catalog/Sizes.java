package leaderboard.shard.catalog;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import leaderboard.shard.board.Board;
import leaderboard.shard.period.Period;
import leaderboard.shard.redis.Redis;
import leaderboard.shard.redis.Refusal;
import leaderboard.shard.redis.Reply;
import leaderboard.shard.redis.Script;
import leaderboard.shard.redis.Shard;
import org.springframework.stereotype.Component;

/** Measures a live period, shard by shard. */
@Component
public final class Sizes {
    private static final Script STATS = Script.load("stats");

    private final Redis redis;
    private final PeriodIndex index;

    /**
     * One shard of a period.
     *
     * @param members players, ranked or not
     * @param ranked members of the sorted set
     * @param bytes Redis's own estimate, from a sample
     */
    public record ShardSize(
            int shard,
            long members,
            long ranked,
            long banned,
            long withMetadata,
            long bytes,
            boolean trimmed,
            boolean hidesZeros) {}

    public record PeriodSize(Period period, List<ShardSize> shards) {
        public long sum(ToLongFunction<ShardSize> measure) {
            return shards.stream().mapToLong(measure).sum();
        }

        /** A banned player's entry counts: lifting the ban brings it back. */
        public boolean holdsEntries() {
            return sum(ShardSize::members) + sum(ShardSize::banned) > 0;
        }
    }

    public Sizes(Redis redis, PeriodIndex index) {
        this.redis = redis;
        this.index = index;
    }

    /** Refused as gone when the period has left Redis. */
    public PeriodSize of(Board board, Period period) {
        List<ShardSize> shards = new ArrayList<>();
        for (Reply reply : redis.run(Shard.callAll(board, STATS, period))) {
            shards.add(new ShardSize(
                    shards.size(),
                    reply.number(0),
                    reply.number(1),
                    reply.number(2),
                    reply.number(3),
                    reply.number(4),
                    reply.number(5) == 1,
                    reply.number(6) == 1));
        }
        return new PeriodSize(period, shards);
    }

    /** Measures, as the stream is read, the board's live periods that pass the filter and hold entries. */
    public Stream<PeriodSize> live(Board board, Predicate<Period> filter) {
        // Shows a lost shard even when the index was lost with it.
        of(board, Period.ALLTIME, _ -> {});
        return index.periods(board).stream()
                .filter(filter)
                .<PeriodSize>mapMulti((period, sink) -> of(board, period, sink))
                .filter(PeriodSize::holdsEntries);
    }

    private void of(Board board, Period period, Consumer<PeriodSize> unlessGone) {
        PeriodSize size;
        try {
            size = of(board, period);
        } catch (Refusal refusal) {
            refusal.expect(Refusal.Reason.GONE);
            return;
        }
        unlessGone.accept(size);
    }
}
