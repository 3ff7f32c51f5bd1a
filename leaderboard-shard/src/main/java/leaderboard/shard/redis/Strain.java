package leaderboard.shard.redis;

import java.util.function.LongSupplier;
import org.springframework.stereotype.Component;

/**
 * Tells background work how far to give way, from how long this instance's single requests have lately waited for Redis.
 * Work that shares no processor or disk with them does not slow them, and so is not held back.
 */
@Component
public final class Strain {
    private static final long WINDOW_NANOS = 500_000_000;
    private static final long SLOW_NANOS = 4_000_000;
    /** Fewer requests than this in a window are too few to judge by, or to hold work back for. */
    private static final int MIN_REQUESTS = 100;

    private static final double MIN_REST = 0.5;
    /** Bounds how much longer work can take. */
    private static final double MAX_REST = 3;

    private final LongSupplier nanos;
    private long windowStart;
    private long requests;
    private long slow;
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
        slow += waitedNanos > SLOW_NANOS ? count : 0;
    }

    /** How long work should rest after each step, as a multiple of the step's own time. At 0 it runs at full speed. */
    public synchronized double rest() {
        advance();
        return rest;
    }

    /** Gives way at once when more than one request in a hundred was slow, and takes the time back gradually. */
    private void advance() {
        long elapsed = nanos.getAsLong() - windowStart;
        if (elapsed < WINDOW_NANOS) {
            return;
        }
        if (requests < MIN_REQUESTS * (elapsed / WINDOW_NANOS)) {
            rest = 0;
        } else if (slow * 100 > requests) {
            rest = MAX_REST;
        } else {
            rest = rest < MIN_REST ? 0 : 0.9 * rest;
        }
        windowStart += elapsed;
        requests = 0;
        slow = 0;
    }
}
