package leaderboard.archive.journal;

import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import leaderboard.archive.sql.TaskTable;
import leaderboard.core.board.Board;
import leaderboard.core.journal.BoardTask;
import leaderboard.core.value.Problem;
import leaderboard.core.value.Times;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * The sole right to change one board's snapshot or to rebuild it, renewed in the background until it is closed. A holder
 * that wakes up after its lease has run out can commit nothing.
 */
public final class Lease implements AutoCloseable {
    private final TaskTable table;
    private final TransactionTemplate transaction;
    private final Board board;
    private final long holder;
    private final CountDownLatch closed = new CountDownLatch(1);
    private final BooleanSupplier stopping;
    private volatile @Nullable Long rebuiltCells;
    private volatile boolean lost;

    Lease(
            TaskTable table,
            TransactionTemplate transaction,
            Board board,
            long holder,
            Duration length,
            BooleanSupplier stopping) {
        this.table = table;
        this.transaction = transaction;
        this.board = board;
        this.holder = holder;
        this.stopping = stopping;
        Thread.startVirtualThread(() -> keepRenewing(length));
    }

    /** The board when the lease was taken. */
    public Board board() {
        return board;
    }

    /** The board's tasks as they are now. */
    public BoardTask task() {
        return table.find(board.incarnation()).orElseThrow(Lease::takenOver);
    }

    /** Throws when the work should stop. */
    public void check() {
        if (lost || stopping.getAsBoolean()) {
            throw takenOver();
        }
    }

    /** Shows a rebuild's progress in the board's statistics. */
    public void reportRebuilt(long cells) {
        rebuiltCells = cells;
    }

    /** Runs statements in one transaction, which commits only if this lease is still the board's. */
    public void commit(Runnable statements) {
        commitAndGet(() -> {
            statements.run();
            return true;
        });
    }

    public <T> T commitAndGet(Supplier<T> statements) {
        return Objects.requireNonNull(transaction.execute(_ -> {
            // The board's own row is locked before this one everywhere, so the check comes last.
            T result = statements.get();
            requireHeld();
            return result;
        }));
    }

    /** As {@link #check}, but asks MySQL. */
    public void requireHeld() {
        if (table.lock(board.incarnation())
                .filter(task -> Objects.equals(task.holder(), holder))
                .isEmpty()) {
            throw takenOver();
        }
    }

    private void keepRenewing(Duration length) {
        try {
            while (!lost && !closed.await(Math.min(1000, length.toMillis() / 3), TimeUnit.MILLISECONDS)) {
                try {
                    lost = !table.renew(board.incarnation(), holder, Times.micros(length), rebuiltCells);
                } catch (DataAccessException e) {
                    LoggerFactory.getLogger(Lease.class).debug("Could not renew the lease on {}", board, e);
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private static Problem takenOver() {
        return Problem.Code.UNAVAILABLE.because(
                "The service is stopping, another instance has taken the work over, or the board is gone");
    }

    @Override
    public void close() {
        closed.countDown();
        table.release(board.incarnation(), holder);
    }
}
