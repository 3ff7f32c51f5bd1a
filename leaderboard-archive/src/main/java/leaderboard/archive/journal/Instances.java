package leaderboard.archive.journal;

import java.security.SecureRandom;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.ReentrantLock;
import leaderboard.archive.sql.TaskTable;
import leaderboard.core.concurrent.Futures;
import leaderboard.core.value.Times;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * The running instances, each of which holds its latest journal records in memory. Their heartbeats tell when MySQL has all
 * that was acknowledged before some moment, and whether an instance may have died with part of it.
 */
@Component
public final class Instances {
    private static final Duration RECENT = Duration.ofSeconds(2);
    private static final Duration SILENCE = Duration.ofSeconds(5);

    private final TaskTable table;
    private final long id = new SecureRandom().nextLong();
    private volatile long lastBeat = System.nanoTime();
    private volatile long lastAnswer = lastBeat;

    private final TransactionTemplate transaction;
    private final ReentrantLock writing = new ReentrantLock();
    private final AtomicLong rollbacks = new AtomicLong();
    private final AtomicLong interruptions = new AtomicLong();
    private long committed;
    private long attempted;
    private boolean failing;

    Instances(TaskTable table, TransactionTemplate transaction) {
        this.transaction = transaction;
        table.beat(id);
        this.table = table;
    }

    /** Call it only when all that this instance held at the previous beat has been stored. */
    public void beat() {
        commit(() -> table.beat(id));
        lastBeat = System.nanoTime();
    }

    /** Runs statements in a transaction that is counted, so that the next one shows whether MySQL has lost it. */
    public void commit(Runnable statements) {
        writing.lock();
        try {
            boolean counted = Boolean.TRUE.equals(transaction.execute(_ -> {
                statements.run();
                return table.countWrite(id, committed, ++attempted);
            }));
            committed = counted ? attempted : 0;
            if (!counted) {
                rollbacks.incrementAndGet();
            }
            if (!counted || failing) {
                interruptions.incrementAndGet();
            }
            failing = false;
            lastAnswer = System.nanoTime();
        } catch (RuntimeException e) {
            failing = true;
            throw e;
        } finally {
            writing.unlock();
        }
    }

    /** How often MySQL has been found to lack this instance's commits, as after a failover to a replica that was behind. */
    public long rollbacks() {
        return rollbacks.get();
    }

    /** How often it has done that or come back after a failure, when it may have lost a commit that was not counted. */
    public long interruptions() {
        return interruptions.get();
    }

    /** Whether this instance has been silent for so long that the others may have stopped waiting for it. */
    public boolean wasAway() {
        return System.nanoTime() - lastBeat > SILENCE.toNanos();
    }

    /** Whether MySQL has answered lately, for callers that would rather do without it than wait. */
    public boolean isInTouch() {
        return System.nanoTime() - lastAnswer < RECENT.toNanos();
    }

    /** For an instance that stops with everything stored. */
    public void leave() {
        table.deleteInstance(id);
    }

    /** By MySQL's clock. */
    public long now() {
        return table.now();
    }

    public boolean anySilent() {
        return !table.instancesBehind(table.now() - Times.micros(SILENCE)).isEmpty();
    }

    /**
     * Waits until the instances have stored all that they have acknowledged so far. Returns those that did not in time.
     *
     * @param flushOwn does so for this instance
     */
    public List<Long> awaitFlushed(Runnable flushOwn) {
        long since = table.now();
        long deadline = System.nanoTime() + SILENCE.toNanos();
        flushOwn.run();
        List<Long> behind = table.instancesBehind(since);
        while (!behind.isEmpty() && System.nanoTime() - deadline < 0) {
            Futures.sleep(Duration.ofMillis(50));
            behind = table.instancesBehind(since);
        }
        return behind;
    }

    /** Since when changes may have been held by no one but these instances. */
    public long heldSince(List<Long> dead) {
        return dead.stream()
                .map(table::flushedAt)
                .flatMap(Optional::stream)
                .min(Long::compare)
                .orElseGet(table::now);
    }

    /** Gives an instance up for dead. Any board that is lost now cannot be proved whole. */
    public void remove(long dead) {
        table.doubtLostBoards(dead);
        table.deleteInstance(dead);
    }
}
