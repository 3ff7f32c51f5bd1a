package leaderboard.bench.load;

import java.time.Duration;
import java.time.Instant;
import java.util.function.BooleanSupplier;

/** Waiting, and timing what is waited for. */
public final class Waits {
    private static final Duration POLL = Duration.ofMillis(100);
    private static final Duration IDLE_CPU_PER_POLL = Duration.ofMillis(20);

    interface Blocking {
        void run() throws InterruptedException;
    }

    private Waits() {}

    /** The seconds that an action takes. */
    public static double time(Runnable action) {
        long start = System.nanoTime();
        action.run();
        return (System.nanoTime() - start) / 1e9;
    }

    public static void sleep(Duration duration) {
        on(() -> Thread.sleep(duration));
    }

    public static void until(String what, BooleanSupplier condition) {
        Instant deadline = Instant.now().plus(Target.TIMEOUT);
        while (!condition.getAsBoolean()) {
            if (Instant.now().isAfter(deadline)) {
                throw new IllegalStateException("Waited " + Target.TIMEOUT + " until " + what);
            }
            sleep(POLL);
        }
    }

    /**
     * Waits until the servers are nearly idle, so that no run pays for the queued requests, log rewrite or
     * compilation that the one before it left behind. Servers that never rest are measured as they are.
     */
    public static void untilQuiet() {
        Instant deadline = Instant.now().plusSeconds(30);
        Duration before;
        Duration after = serversCpu();
        do {
            before = after;
            sleep(POLL);
            after = serversCpu();
        } while (after.minus(before).abs().compareTo(IDLE_CPU_PER_POLL) > 0
                && Instant.now().isBefore(deadline));
    }

    /** The CPU time that a process has used so far. */
    public static Duration cpu(ProcessHandle process) {
        return process.info().totalCpuDuration().orElse(Duration.ZERO);
    }

    static void on(Blocking action) {
        try {
            action.run();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }

    private static Duration serversCpu() {
        return ProcessHandle.current().descendants().map(Waits::cpu).reduce(Duration.ZERO, Duration::plus);
    }
}
