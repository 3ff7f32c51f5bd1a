package leaderboard.shard.period;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import leaderboard.core.board.Board;
import leaderboard.core.concurrent.Steps;
import leaderboard.core.period.Cadence;
import leaderboard.core.period.Period;
import leaderboard.core.period.PeriodKey;
import leaderboard.core.period.RollingWindow;
import leaderboard.core.store.PeriodGone;
import leaderboard.core.store.PeriodSize;
import leaderboard.core.value.Problem;
import leaderboard.core.value.Times;
import leaderboard.shard.catalog.PeriodIndex;
import leaderboard.shard.catalog.ShardRecords;
import leaderboard.shard.key.Shard;
import leaderboard.shard.redis.Redis;

/** Opens, measures and removes one board's periods in Redis. Every step is safe to repeat. */
public record LivePeriods(Redis redis, Board board) {
    private static final int SEPARATE_TOMBSTONES = 32;
    private static final Duration LATE_WRITES = Duration.ofSeconds(15);
    /** Lets the periods take scores. They open on every shard, so that any one shard can restore the index. */
    public void open(List<Period> periods) {
        index().schedule(periods);
        OpenScript.run(redis, board, periods);
    }

    /** Throws {@link PeriodGone} when the period has left Redis. */
    public PeriodSize size(Period period) {
        return StatsScript.run(redis, board, period);
    }

    /** Measures the periods that pass the filter and hold entries, newest first, one at a time as the stream is read. */
    public Stream<PeriodSize> sizes(Predicate<Period> filter) {
        // This shows a lost shard even when the index was lost with it.
        var _ = PeriodGone.unlessGone(() -> size(Period.ALLTIME));
        return index().periods().stream()
                .sorted(Comparator.comparing(PeriodKey::of))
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

    /** As {@link #drop} for a period with entries, but its keys stay until it is dropped after all. */
    public void hold(Period period, long until) {
        HoldScript.run(redis, board, period);
        index().hold(period, until);
    }

    /** Has a held period archived again. Returns false, and gives it up, when some shard no longer has it. */
    public boolean unhold(Period period, long now) {
        new ShardRecords(redis, board).requireCurrent(Shard.all(board));
        List<String> records = Shard.all(board).stream().map(Shard::record).toList();
        if (redis.commands().hashGetInEach(records, "h:" + period.name(), "p:" + period.name()).stream()
                .anyMatch(fields -> fields.bytesOrNull(0) == null && fields.bytesOrNull(1) == null)) {
            drop(period, true);
            return false;
        }
        UnholdScript.run(redis, board, period);
        index().beginSeal(period, now);
        return true;
    }

    public boolean isHeld(Period period) {
        return redis.commands().hashGet(new Shard(board, 0).record(), "h:" + period.name()) != null;
    }

    /**
     * Keeps the tombstones of brief periods few, however sparse the scores. The periods in old gaps are then closed for good, which
     * the clock has made them already.
     */
    public void joinOldTombstones(long now) {
        for (Cadence cadence : board.definition().cadences().keySet()) {
            if (cadence.isBrief()) {
                long before = index().periods().stream()
                        .filter(period -> period.cadence() == cadence)
                        .mapToLong(Period::start)
                        .reduce(now - Times.micros(board.definition().lateWindow()), Math::min);
                Period first = Objects.requireNonNull(board.calendar().at(cadence, before));
                Steps.repeat(() -> JoinTombstonesScript.run(redis, board, first, SEPARATE_TOMBSTONES));
            }
        }
    }

    /** Takes the steps that are too old at this time out of a rolling window. Returns how many entries that changed. */
    public long slide(Period window, long now) {
        long changed = 0;
        for (Shard shard : Shard.all(board)) {
            long some;
            do {
                some = SlideScript.run(redis, shard, window, now);
                changed += some;
            } while (some > 0);
        }
        // A submission that was checked just before the step began may reach Redis after this, so the window is soon
        // looked at again.
        long again = board.windows().stepAt(window, now).start() + Times.micros(LATE_WRITES);
        index().scheduleSlide(
                        window,
                        Math.min(
                                now < again ? again : Times.FOREVER,
                                board.windows().end(window, now)));
        return changed;
    }

    /** Deletes the rolling windows that the definition no longer has. */
    public void dropRemovedWindows() {
        index().names().stream()
                .filter(name -> RollingWindow.isNamedBy(name) && board.storedPeriod(name) == null)
                .forEach(name -> drop(RollingWindow.periodNamed(name), false));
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
