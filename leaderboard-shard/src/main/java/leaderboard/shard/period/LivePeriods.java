package leaderboard.shard.period;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import leaderboard.core.board.Board;
import leaderboard.core.period.Period;
import leaderboard.core.store.PeriodGone;
import leaderboard.core.store.PeriodSize;
import leaderboard.core.value.Problem;
import leaderboard.shard.catalog.PeriodIndex;
import leaderboard.shard.key.Shard;
import leaderboard.shard.redis.Redis;

/** Opens, measures and removes one board's periods in Redis. Every step is safe to repeat. */
public record LivePeriods(Redis redis, Board board) {
    /** Lets the periods take scores. They open on every shard, so that any one shard can restore the index. */
    public void open(List<Period> periods) {
        index().schedule(periods);
        OpenScript.run(redis, board, periods);
    }

    /** Throws {@link PeriodGone} when the period has left Redis. */
    public PeriodSize size(Period period) {
        return StatsScript.run(redis, board, period);
    }

    /** Measures the periods that pass the filter and hold entries, one at a time as the stream is read. */
    public Stream<PeriodSize> sizes(Predicate<Period> filter) {
        // This shows a lost shard even when the index was lost with it.
        var _ = PeriodGone.unlessGone(() -> size(Period.ALLTIME));
        return index().periods().stream()
                .filter(filter)
                .flatMap(period -> PeriodGone.unlessGone(() -> size(period)).stream())
                .filter(PeriodSize::holdsEntries);
    }

    /** Whether a shard, or a key of one of its periods, has vanished. */
    public boolean hasLostData() {
        try {
            sizes(_ -> true).forEach(_ -> {});
            return false;
        } catch (Problem problem) {
            problem.expect(Problem.Code.DATA_LOST);
            return true;
        }
    }

    /** Removes a sealed period, and leaves a tombstone that keeps it closed and tells whether it had entries. */
    public void drop(Period period, boolean hadEntries) {
        DropScript.run(redis, board, period, hadEntries ? DropScript.Leaves.HAD_ENTRIES : DropScript.Leaves.WAS_EMPTY);
        index().remove(period.name());
    }

    /** Removes a period that holds nothing and leaves no tombstone, as if it had never been opened. */
    public void forget(Period period) {
        if (DropScript.run(redis, board, period, DropScript.Leaves.NOTHING)) {
            index().forget(period);
        }
    }

    /** Whether the period has left the board's first shard. A lost shard cannot say, and counts as a yes. */
    public boolean hasLeft(Period period) {
        return HasLeftScript.run(redis, new Shard(board, 0), period);
    }

    private PeriodIndex index() {
        return new PeriodIndex(redis, board);
    }
}
