package leaderboard.core.job;

import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/**
 * Repeats work on a thread of its own. Unlike a Quartz job it runs on every instance, from before the first request until
 * after the last.
 */
public final class Loop implements AutoCloseable {
    private static final Duration WAIT_TO_STOP = Duration.ofSeconds(5);

    private final ScheduledExecutorService executor;

    public Loop(String name, Duration every, JobFailureBackoff backoff, Runnable work) {
        executor = Executors.newSingleThreadScheduledExecutor(
                Thread.ofPlatform().name(name).daemon().factory());
        var _ = executor.scheduleWithFixedDelay(
                () -> backoff.attemptAnyway(name, work), every.toMillis(), every.toMillis(), TimeUnit.MILLISECONDS);
    }

    @Override
    public void close() {
        executor.shutdown();
        try {
            var _ = executor.awaitTermination(WAIT_TO_STOP.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
