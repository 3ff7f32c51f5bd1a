package leaderboard.core.concurrent;

import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/**
 * Slows background work down by the share of the machine that live requests need, judged from their rate. At 100
 * requests a second the work is hardly slowed, and from 3,750 it gets a quarter of the time.
 */
public final class BackgroundThrottle {
    /** About what one request costs the service and Redis together. */
    private static final double NANOS_PER_REQUEST = 200_000;

    /** Bounds how much longer the work can take. */
    private static final double MAX_SHARE = 0.75;

    private final LongSupplier nanos;
    private long requests;
    private long measuredAt;
    private double share;

    public BackgroundThrottle(LongSupplier nanos) {
        this.nanos = nanos;
        measuredAt = nanos.getAsLong();
    }

    public synchronized void countRequests(int count) {
        measure();
        requests += count;
    }

    /** How long work should rest after each step, as a multiple of the step's own time. It is measured every second. */
    public synchronized double restRatio() {
        measure();
        return share / (1 - share);
    }

    private void measure() {
        long elapsed = nanos.getAsLong() - measuredAt;
        if (elapsed >= TimeUnit.SECONDS.toNanos(1)) {
            share = Math.min(MAX_SHARE, (double) requests * NANOS_PER_REQUEST / (double) elapsed);
            measuredAt += elapsed;
            requests = 0;
        }
    }
}
