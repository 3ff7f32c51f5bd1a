package leaderboard.service.monitor;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Clock;
import java.util.function.Supplier;
import leaderboard.core.value.Times;
import leaderboard.shard.catalog.PeriodQueues;
import org.springframework.stereotype.Component;

/** The periods that wait to be sealed, archived or moved on by a step. Measuring takes six small calls, however many there are. */
@Component
final class Backlog {
    private final PeriodQueues queues;
    private final Clock clock;
    private volatile Waiting toSeal = new Waiting(0, 0);
    private volatile Waiting toArchive = new Waiting(0, 0);
    private volatile Waiting toSlide = new Waiting(0, 0);

    private record Waiting(long periods, double oldestSeconds) {}

    Backlog(PeriodQueues queues, Clock clock, MeterRegistry meters) {
        this.queues = queues;
        this.clock = clock;
        gauges(meters, "seal", () -> toSeal);
        gauges(meters, "archive", () -> toArchive);
        gauges(meters, "slide", () -> toSlide);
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
        toSeal = waiting(PeriodQueues.Step.SEAL, now);
        toArchive = waiting(PeriodQueues.Step.ARCHIVE, now);
        toSlide = waiting(PeriodQueues.Step.SLIDE, now);
    }

    private Waiting waiting(PeriodQueues.Step step, long now) {
        return new Waiting(
                queues.count(step, now),
                queues.longestWaiting(step, now)
                        // A window that has just opened is due at time 0.
                        .filter(period -> period.since() > 0)
                        .map(period -> Math.max(0, now - period.since()) / 1e6)
                        .orElse(0.0));
    }
}
