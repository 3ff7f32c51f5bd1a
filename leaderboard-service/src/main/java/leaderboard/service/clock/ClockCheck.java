package leaderboard.service.clock;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import leaderboard.archive.journal.Instances;
import leaderboard.core.job.JobFailureBackoff;
import leaderboard.core.job.Loop;
import leaderboard.core.value.Problem;
import leaderboard.core.value.Times;
import leaderboard.shard.key.CatalogKeys;
import leaderboard.shard.redis.Redis;
import org.springframework.stereotype.Component;

/**
 * Keeps a wrong clock from doing harm. An instance that disagrees with both stores stops working, and a deadline counts as
 * passed only when no clock is far short of it.
 */
@Component
public final class ClockCheck implements AutoCloseable {
    private static final Duration EVERY = Duration.ofSeconds(2);

    private final Clock clock;
    private final long tolerance;
    private final StoreClock redis;
    private final StoreClock mysql;
    private final List<Loop> loops;

    ClockCheck(
            Clock clock,
            ClockSettings settings,
            Redis redis,
            Instances instances,
            JobFailureBackoff backoff,
            MeterRegistry meters) {
        this.clock = clock;
        this.tolerance = Times.micros(settings.tolerance());
        this.redis = new StoreClock(() -> redis.time(CatalogKeys.BOARDS));
        this.mysql = new StoreClock(instances::now);
        // Each has its own thread, because one store may be frozen.
        loops = Stream.of(this.redis, mysql)
                .map(store -> new Loop("clock", EVERY, backoff, () -> {
                    store.read();
                    requireInStep();
                }))
                .toList();
        Map.of("redis", this.redis, "mysql", mysql)
                .forEach((name, store) -> Gauge.builder(
                                "leaderboard.clock.skew", () -> (double) (Times.now(clock) - store.now()) / 1e6)
                        .tag("store", name)
                        .baseUnit("seconds")
                        .description("How far this instance's clock is ahead of the store's")
                        .register(meters));
    }

    /** Why this instance must not work, if its clock is off. It asks no store, and still sees a jump at once. */
    public Optional<String> fault() {
        long skew = skew();
        return Math.abs(skew) <= tolerance
                ? Optional.empty()
                : Optional.of("This instance's clock is %d s %s those of Redis and MySQL; set it right"
                        .formatted(Math.abs(skew) / Times.SECOND, skew > 0 ? "ahead of" : "behind"));
    }

    public void requireInStep() {
        fault().ifPresent(fault -> {
            throw Problem.Code.UNAVAILABLE.because(fault);
        });
    }

    /** The time for deciding on a step that cannot be undone: this instance's, unless a store's is much earlier. It asks Redis. */
    public long agreedNow() {
        long now = Times.now(clock);
        redis.read();
        return Math.min(now, Math.min(redis.now(), mysql.now()) + tolerance);
    }

    private long skew() {
        long now = Times.now(clock);
        long fromRedis = now - redis.now();
        long fromMysql = now - mysql.now();
        return Math.abs(fromRedis) < Math.abs(fromMysql) ? fromRedis : fromMysql;
    }

    @Override
    public void close() {
        loops.forEach(Loop::close);
    }

    /** A store's time, carried forward from its last reading by a timer that no setting of the clock moves. */
    private static final class StoreClock {
        private static final long MAX_ROUND_TRIP = Times.SECOND;

        private final LongSupplier store;
        private volatile long offset;

        StoreClock(LongSupplier store) {
            this.store = store;
            offset = store.getAsLong() - timer();
        }

        void read() {
            long before = timer();
            long time = store.getAsLong();
            if (timer() - before < MAX_ROUND_TRIP) {
                offset = time - before;
            }
        }

        long now() {
            return timer() + offset;
        }

        private static long timer() {
            return System.nanoTime() / 1000;
        }
    }
}
