package leaderboard.shard.redis;

import java.util.function.LongSupplier;
import org.springframework.stereotype.Component;

/**
 * Tells background work how far to give way, from how long this instance's single requests have lately waited for Redis.
 * Work is held back only while they are slow, and slower than they are without it: a distant replica or a slow disk is
 * not its doing.
 */
@Component
public final class Strain {
    private static final long WINDOW_NANOS = 500_000_000;
    private static final long SLOW_NANOS = 4_000_000;
    /** Fewer requests than this in a window are too few to judge by, or to hold work back for. */
    private static final int MIN_REQUESTS = 100;

    private static final double TOLERATED = 1.25;

    private static final double MIN_REST = 0.5;
    /** Bounds how much longer work can take. */
    private static final double MAX_REST = 3;

    private final LongSupplier nanos;
    private long windowStart;
    private long requests;
    private long slow;
    private long waited;
    private boolean working;
    /** The mean wait in windows with no work. It rises slowly, so that a passing stall does not become the standard. */
    private double usual;

    private double rest;

    public Strain() {
        this(System::nanoTime);
    }

    Strain(LongSupplier nanos) {
        this.nanos = nanos;
        windowStart = nanos.getAsLong();
    }

    /** Notes that this many requests went to Redis together, and how long they waited for it. */
    public synchronized void record(int count, long waitedNanos) {
        advance();
        requests += count;
        waited += count * waitedNanos;
        slow += waitedNanos > SLOW_NANOS ? count : 0;
    }

    /** How long work should rest after each step, as a multiple of the step's own time. At 0 it runs at full speed. */
    public synchronized double rest() {
        advance();
        working = true;
        return rest;
    }

    /** Gives way at once, and takes the time back gradually. */
    private void advance() {
        long elapsed = nanos.getAsLong() - windowStart;
        if (elapsed < WINDOW_NANOS) {
            return;
        }
        double mean = (double) waited / (double) Math.max(1, requests);

        if (requests < MIN_REQUESTS * (elapsed / WINDOW_NANOS)) {
            rest = 0;
        } else if (!working) {
            usual = usual == 0 ? mean : Math.min(mean, 1.01 * usual);
            // Work that starts now does so gently, and speeds up if it does no harm.
            rest = MAX_REST;
        } else if (slow * 100 > requests && mean > TOLERATED * usual) {
            rest = MAX_REST;
        } else {
            rest = rest < MIN_REST ? 0 : 0.9 * rest;
        }
        windowStart += elapsed;
        requests = 0;
        slow = 0;
        waited = 0;
        working = false;
    }
}
