package leaderboard.core.concurrent;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;

/** Runs the steps of bulk work in the background, a few at a time, so that a store works while the next is prepared. */
public final class InFlight implements AutoCloseable {
    private final int limit;
    private final Deque<CompletableFuture<?>> steps = new ArrayDeque<>();

    public InFlight(int limit) {
        this.limit = limit;
    }

    /** Waits for room and starts the step. Throws the failure of an earlier one. */
    public CompletableFuture<?> start(Runnable step) {
        if (steps.size() == limit) {
            Futures.await(steps.remove());
        }
        steps.add(CompletableFuture.runAsync(step, Thread::startVirtualThread));
        return steps.getLast();
    }

    /** Waits for every step, and throws the first failure. */
    public void finish() {
        steps.forEach(Futures::await);
    }

    /** Waits for the steps that a failure has left running, so that none takes effect after the work has ended. */
    @Override
    public void close() {
        steps.forEach(step -> step.handle((_, _) -> true).join());
    }
}
