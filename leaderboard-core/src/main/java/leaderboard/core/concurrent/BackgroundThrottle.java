package leaderboard.core.concurrent;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;

/**
 * Slows background work down by the share of the machine that live requests need, judged from their rate. At 100
 * requests a second the work is hardly slowed, and from 2,000 it rests for two fifths of the time.
 */
public final class BackgroundThrottle {
    /** About what one request costs the service and Redis together. */
    private static final double NANOS_PER_REQUEST = 200_000;

    /** Bounds how much longer the work can take. */
    private static final double MAX_SHARE = 0.4;

    /** Below this ratio of rest to work, requests are too few for small steps to be worth their cost. */
    private static final double MIN_REST_RATIO = 0.1;

    private static final long SHORTEST_STEP_NANOS = 2_000_000;

    /** A step that stalled says nothing about the load, so the rest after it is bounded. */
    private static final long MAX_REST_NANOS = 100_000_000;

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

    /** Whether work should go in small steps, one at a time. */
    public boolean isBusy() {
        return restRatio() >= MIN_REST_RATIO;
    }

    /** For one thread's work, which runs it often. It rests for as long as the work since its last rest calls for. */
    public Runnable newRests() {
        AtomicLong since = new AtomicLong(nanos.getAsLong());
        return () -> {
            long worked = nanos.getAsLong() - since.get();
            if (worked >= SHORTEST_STEP_NANOS) {
                if (isBusy()) {
                    Futures.sleep(Duration.ofNanos(Math.min(MAX_REST_NANOS, (long) (restRatio() * (double) worked))));
                }
                since.set(nanos.getAsLong());
            }
        };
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
