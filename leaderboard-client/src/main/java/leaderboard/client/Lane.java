package leaderboard.client;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import leaderboard.client.reply.Receipt;
import org.jspecify.annotations.Nullable;

/** A bounded queue of batches, and the thread that sends them one after another. The last in the queue is still filling. */
final class Lane {
    private static final int MAX_WAITING_BATCHES = 4;

    private final Transport transport;
    private final Thread thread = new Thread(this::run, "leaderboard-batcher");
    private final Lock lock = new ReentrantLock();
    private final Condition hasWork = lock.newCondition();
    private final Condition hasRoom = lock.newCondition();
    private final ArrayDeque<Waiting> queue = new ArrayDeque<>();
    private CompletableFuture<?> lastBatch = CompletableFuture.completedFuture(true);
    private boolean closed;

    private record Waiting(Batch batch, List<CompletableFuture<Receipt>> receipts, CompletableFuture<Boolean> done) {}

    private Lane(Transport transport) {
        this.transport = transport;
    }

    static Lane start(Transport transport) {
        var lane = new Lane(transport);
        lane.thread.setDaemon(true);
        lane.thread.start();
        return lane;
    }

    CompletableFuture<Receipt> add(Submission submission, boolean mayWait) {
        var item = new Batch.Item(submission);
        var receipt = new CompletableFuture<Receipt>();
        lock.lock();
        try {
            while (!closed) {
                Waiting last = queue.peekLast();
                if (last != null && last.batch.add(item)) {
                    last.receipts.add(receipt);
                    return receipt;
                }
                if (mayWait && queue.size() >= MAX_WAITING_BATCHES) {
                    hasRoom.await();
                } else {
                    var next = new Waiting(new Batch(), new ArrayList<>(), new CompletableFuture<>());
                    queue.add(next);
                    lastBatch = next.done;
                    hasWork.signal();
                }
            }
            throw new IllegalStateException("The batcher is closed");
        } catch (InterruptedException e) {
            return CompletableFuture.failedFuture(Transport.interrupted(e).about(submission));
        } finally {
            lock.unlock();
        }
    }

    /** Completes once everything that has been added so far has its outcome. */
    CompletableFuture<?> lastBatch() {
        lock.lock();
        try {
            return lastBatch;
        } finally {
            lock.unlock();
        }
    }

    /** The thread ends when the queue is empty. */
    void close() {
        lock.lock();
        try {
            closed = true;
            hasWork.signal();
            hasRoom.signalAll();
        } finally {
            lock.unlock();
        }
    }

    boolean isCurrentThread() {
        return thread.equals(Thread.currentThread());
    }

    private void run() {
        Map<String, LeaderboardException> stopped = new HashMap<>();
        CompletableFuture<?> stoppedUntil = CompletableFuture.completedFuture(true);
        for (Waiting next = take(); next != null; next = take()) {
            // A callback may have left an interrupt behind, which would fail the next batch unsent.
            Thread.interrupted();
            if (stoppedUntil.isDone()) {
                stopped.clear();
            }
            int known = stopped.size();
            List<Outcome> outcomes = next.batch.send(transport, false, stopped);
            if (stopped.size() > known) {
                // What was queued before the caller could hear of the failure must not overtake it.
                stoppedUntil = lastBatch();
            }
            for (int i = 0; i < outcomes.size(); i++) {
                Outcome outcome = outcomes.get(i);
                CompletableFuture<Receipt> receipt = next.receipts.get(i);
                outcome.failure()
                        .ifPresentOrElse(receipt::completeExceptionally, () -> receipt.complete(outcome.receipt()));
            }
            next.done.complete(true);
        }
    }

    private @Nullable Waiting take() {
        lock.lock();
        try {
            while (queue.isEmpty() && !closed) {
                hasWork.awaitUninterruptibly();
            }
            hasRoom.signalAll();
            return queue.poll();
        } finally {
            lock.unlock();
        }
    }
}
