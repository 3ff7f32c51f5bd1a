package leaderboard.archive.job;

import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import leaderboard.archive.copy.Archiver;
import leaderboard.shard.board.Board;
import leaderboard.shard.catalog.Boards;
import leaderboard.shard.catalog.PeriodIndex;
import leaderboard.shard.period.Period;
import leaderboard.shard.redis.Refusal;
import leaderboard.shard.seal.Sealer;
import leaderboard.shard.value.Times;
import org.springframework.stereotype.Component;

/** Seals the periods that are due, and archives the sealed ones. */
@Component
public final class PeriodSweeps implements AutoCloseable {
    private static final int PAGE = 200;

    /** Enough that one huge period does not hold up the small ones, few enough to fit a small heap. */
    private static final int ARCHIVERS = 3;

    private final Boards boards;
    private final PeriodIndex index;
    private final Sealer sealer;
    private final Archiver archiver;
    private final Setbacks setbacks;
    private final Clock clock;
    private final Semaphore archivers = new Semaphore(ARCHIVERS);
    private final Set<PeriodIndex.Item> underWay = ConcurrentHashMap.newKeySet();
    private volatile boolean closed;

    PeriodSweeps(Boards boards, PeriodIndex index, Sealer sealer, Archiver archiver, Setbacks setbacks, Clock clock) {
        this.boards = boards;
        this.index = index;
        this.sealer = sealer;
        this.archiver = archiver;
        this.setbacks = setbacks;
        this.clock = clock;
    }

    public void sealDue() {
        boards.ensureCatalogued();
        long now = Times.now(clock);
        for (PeriodIndex.Item item : all(offset -> index.due(now, offset, PAGE))) {
            attempt("seal", item, (board, period) -> seal(board, period, now));
        }
    }

    private void seal(Board board, Period period, long now) {
        if (board.due(period) > now) {
            index.schedule(board, List.of(period));
            return;
        }
        try {
            sealer.seal(board, period);
        } catch (Refusal refusal) {
            refusal.expect(Refusal.Reason.GONE);
            // The archiver takes it out of the index.
            index.beginSeal(board, period, now);
        }
    }

    /** Starts an archiver on each sealed period, and returns without waiting for the last few. */
    public void archiveSealed() {
        for (PeriodIndex.Item item : all(offset -> index.sealed(offset, PAGE))) {
            if (!closed && underWay.add(item)) {
                archivers.acquireUninterruptibly();
                Thread.startVirtualThread(() -> {
                    try {
                        attempt("archive", item, archiver::archive);
                    } finally {
                        underWay.remove(item);
                        archivers.release();
                    }
                });
            }
        }
    }

    /** Returns when no archiver of this instance is at work. */
    public void awaitArchivers() {
        archivers.acquireUninterruptibly(ARCHIVERS);
        archivers.release(ARCHIVERS);
    }

    private void attempt(String job, PeriodIndex.Item item, BiConsumer<Board, Period> work) {
        if (closed) {
            return;
        }
        setbacks.attempt(job, item.period() + " of " + item.board(), () -> {
            Optional<Board> found =
                    boards.find(item.board()).filter(board -> board.incarnation() == item.incarnation());
            if (found.isEmpty() || found.get().storedPeriod(item.period()) == null) {
                index.discard(item);
                return;
            }
            boards.runOnSame(
                    found.get(),
                    board -> work.accept(board, Objects.requireNonNull(board.storedPeriod(item.period()))));
        });
    }

    /** An item that leaves while the pages are read can make this miss another, which the next sweep finds. */
    private static List<PeriodIndex.Item> all(IntFunction<List<PeriodIndex.Item>> page) {
        List<PeriodIndex.Item> items = new ArrayList<>();
        List<PeriodIndex.Item> last;
        do {
            last = page.apply(items.size());
            items.addAll(last);
        } while (last.size() == PAGE);
        return items;
    }

    @Override
    public void close() {
        closed = true;
        archiver.stop();
        awaitArchivers();
    }
}
