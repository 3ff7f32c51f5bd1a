package leaderboard.bench.load;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Phaser;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.LongAdder;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.HdrHistogram.ConcurrentHistogram;
import org.HdrHistogram.Histogram;

/**
 * Sends requests at a fixed arrival rate. Latency counts from the moment that a request was due, so a stall is
 * charged to every request that it held up. wrk, hey and h2load all time from the actual send.
 */
public record PacedClient(Load load, double perSecond) {
    // Enough for 2,000 requests/s to a saturated server that takes over 100 ms for each.
    private static final int CONNECTIONS = 256;

    /**
     * Opens each connection with an untimed request, sends for as long as the activity takes, then finishes the
     * requests that were due by its end.
     */
    public Result during(Runnable activity) {
        return new Run().measure(activity);
    }

    private final class Run {
        private final Histogram micros = new ConcurrentHistogram(Connection.TIMEOUT.toNanos(), 3);
        private final AtomicLong tickets = new AtomicLong();
        private final LongAdder refused = new LongAdder();
        private final LongAdder broken = new LongAdder();
        private final Phaser connected = new Phaser(CONNECTIONS);
        private final CountDownLatch go = new CountDownLatch(1);
        private volatile long start;
        private volatile long end = Long.MAX_VALUE;

        Result measure(Runnable activity) {
            List<Thread> senders = Stream.generate(
                            () -> Thread.ofPlatform().daemon().start(this::send))
                    .limit(CONNECTIONS)
                    .toList();
            connected.awaitAdvance(0);
            start = System.nanoTime();
            go.countDown();
            try {
                activity.run();
            } finally {
                end = now();
                senders.forEach(LockSupport::unpark);
            }
            senders.forEach(sender -> Waits.on(sender::join));
            return Result.of(
                    micros.getTotalCount(),
                    now() / 1000,
                    micros.getValueAtPercentile(50),
                    micros.getValueAtPercentile(99),
                    refused.sum(),
                    broken.sum());
        }

        private void send() {
            OutputStream discard = OutputStream.nullOutputStream();
            try (var connection = new Connection(load.target().port())) {
                try {
                    connection.exchange(load.next(), discard);
                } finally {
                    connected.arrive();
                }
                Waits.on(go::await);
                for (long due = nextDue(); due < end; due = nextDue()) {
                    byte[] request = load.next();
                    if (!await(due)) {
                        return;
                    }
                    if (connection.exchange(request, discard) / 100 != 2) {
                        refused.increment();
                    }
                    micros.recordValue((now() - due) / 1000);
                }
            } catch (IOException | RuntimeException e) {
                broken.increment();
            }
        }

        /** False if the run ends first. */
        private boolean await(long due) {
            while (now() < due && due < end) {
                LockSupport.parkNanos(due - now());
            }
            return due < end;
        }

        private long nextDue() {
            return (long) (tickets.getAndIncrement() * 1e9 / perSecond);
        }

        private long now() {
            return System.nanoTime() - start;
        }
    }
}
