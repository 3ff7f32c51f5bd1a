package leaderboard.api.web;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.LongStream;
import org.springframework.stereotype.Component;

/** Times requests by operation and class of status, and never by board, which keeps the number of series bounded. */
@Component
final class RequestMeters {
    private static final Duration[] BUCKETS = LongStream.of(1, 2, 5, 10, 25, 50, 100, 250, 1000, 5000)
            .mapToObj(Duration::ofMillis)
            .toArray(Duration[]::new);

    private final MeterRegistry meters;
    private final Map<Series, Timer> timers = new ConcurrentHashMap<>();

    private record Series(String operation, int statusClass) {}

    RequestMeters(MeterRegistry meters) {
        this.meters = meters;
    }

    void record(String operation, int status, long nanos) {
        timers.computeIfAbsent(
                        new Series(operation, status / 100),
                        series -> Timer.builder("leaderboard.request")
                                .tags("operation", series.operation, "status", series.statusClass + "xx")
                                .serviceLevelObjectives(BUCKETS)
                                .register(meters))
                .record(nanos, TimeUnit.NANOSECONDS);
    }
}
