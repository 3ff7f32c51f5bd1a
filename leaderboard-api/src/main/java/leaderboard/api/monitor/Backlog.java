package leaderboard.api.monitor;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Clock;
import java.util.List;
import java.util.function.Supplier;
import leaderboard.shard.catalog.PeriodIndex;
import leaderboard.shard.redis.CatalogKeys;
import leaderboard.shard.redis.Commands;
import leaderboard.shard.redis.Redis;
import leaderboard.shard.value.Times;
import org.springframework.stereotype.Component;

/** The periods that wait to be sealed or archived. Measuring takes four small calls, however many there are. */
@Component
final class Backlog {
    private final Redis redis;
    private final PeriodIndex index;
    private final Clock clock;
    private volatile Waiting toSeal = new Waiting(0, 0);
    private volatile Waiting toArchive = new Waiting(0, 0);

    private record Waiting(long periods, double oldestSeconds) {}

    Backlog(Redis redis, PeriodIndex index, Clock clock, MeterRegistry meters) {
        this.redis = redis;
        this.index = index;
        this.clock = clock;
        gauges(meters, "seal", () -> toSeal);
        gauges(meters, "archive", () -> toArchive);
    }

    private static void gauges(MeterRegistry meters, String step, Supplier<Waiting> waiting) {
        Gauge.builder("leaderboard.periods.waiting", () -> waiting.get().periods())
                .description("Periods that are due for this step")
                .tag("step", step)
                .register(meters);
        Gauge.builder("leaderboard.periods.oldest.wait", () -> waiting.get().oldestSeconds())
                .description("How long the first of them has waited")
                .baseUnit("seconds")
                .tag("step", step)
                .register(meters);
    }

    void measure() {
        long now = Times.now(clock);
        toSeal = waiting(CatalogKeys.DUE, now / 1000, index.due(now, 0, 1), now);
        toArchive = waiting(CatalogKeys.SEALED, "+inf", index.sealed(0, 1), now);
    }

    private Waiting waiting(String key, Object upToMillis, List<PeriodIndex.Item> oldest, long now) {
        return new Waiting(
                redis.run(Commands.read("ZCOUNT", key, "-inf", upToMillis)).number(0),
                oldest.isEmpty() ? 0 : Math.max(0, now - oldest.getFirst().since()) / 1e6);
    }
}
