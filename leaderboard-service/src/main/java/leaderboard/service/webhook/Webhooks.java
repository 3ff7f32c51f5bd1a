package leaderboard.service.webhook;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.net.http.HttpClient;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import leaderboard.archive.event.WebhookPositions;
import leaderboard.core.concurrent.Steps;
import leaderboard.core.job.JobFailureBackoff;
import leaderboard.core.job.JobSettings;
import leaderboard.core.job.Loop;
import leaderboard.core.store.WebhookPosition;
import leaderboard.core.value.Misconfiguration;
import leaderboard.core.value.Times;
import leaderboard.service.period.EventFeed;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.stereotype.Component;

/** Runs each webhook on a thread of its own, so that a dead receiver holds up nothing else. */
@Component
@EnableConfigurationProperties(WebhookSettings.class)
public final class Webhooks implements AutoCloseable {
    private static final Duration MEASURE_EVERY = Duration.ofSeconds(5);

    private final List<Delivery> deliveries = new ArrayList<>();
    private final List<Loop> loops = new ArrayList<>();
    private volatile boolean stopping;
    private volatile List<Status> measured = List.of();

    /** A webhook is registered before any job runs, so a new one misses no event of this instance. */
    Webhooks(
            WebhookSettings settings,
            WebhookPositions positions,
            EventFeed feed,
            JobSettings jobs,
            JobFailureBackoff backoff,
            MeterRegistry meters) {
        if (!settings.webhookTimeout().isPositive()) {
            throw new Misconfiguration("LEADERBOARD_WEBHOOK_TIMEOUT must be a duration such as PT15S");
        }
        for (int number = 0; number < settings.webhooks().size(); number++) {
            Receiver receiver = new Receiver(number, settings.webhooks().get(number));
            HttpClient http = HttpClient.newBuilder()
                    .version(HttpClient.Version.HTTP_1_1)
                    .followRedirects(HttpClient.Redirect.NEVER)
                    .build();
            positions.register(number);
            deliveries.add(new Delivery(number, receiver, positions, feed, http, settings.webhookTimeout()));
        }
        Gauge.builder(
                        "leaderboard.webhooks.backlog",
                        () -> measured.stream().mapToInt(Status::backlog).sum())
                .description("Events that wait, up to 1,000 for each webhook")
                .register(meters);
        Gauge.builder(
                        "leaderboard.webhooks.failing",
                        () -> measured.stream()
                                .filter(status -> status.lastError != null)
                                .count())
                .description("Webhooks whose last attempt failed")
                .register(meters);
        loops.add(new Loop("webhook-backlog", MEASURE_EVERY, backoff, () -> measured = list()));
        for (Delivery delivery : deliveries) {
            String name = "webhook-" + delivery.number();

            if (jobs.enabled()) {
                loops.add(new Loop(
                        name,
                        jobs.sweepEvery().dividedBy(2),
                        backoff,
                        () -> Steps.repeat(() -> !stopping && delivery.sendNext())));
            }
        }
    }

    /** The backlog is counted up to 1,000 events. The error is that of the last attempt, if it failed. */
    public record Status(
            String name,
            String url,
            List<String> types,
            @Nullable List<String> boards,
            int backlog,
            @Nullable String lastError,
            @Nullable String lastErrorAt,
            @Nullable String deliveredAt) {}

    public List<Status> list() {
        return deliveries.stream().map(Webhooks::status).toList();
    }

    private static Status status(Delivery delivery) {
        WebhookPosition position = delivery.positions().of(delivery.number());
        Receiver receiver = delivery.receiver();
        return new Status(
                Integer.toString(delivery.number()),
                receiver.origin(),
                receiver.types(),
                receiver.patterns(),
                delivery.backlog(position).size(),
                position.lastError(),
                Times.formatOrNull(position.lastErrorAt()),
                Times.formatOrNull(position.deliveredAt()));
    }

    @Override
    public void close() {
        stopping = true;
        loops.forEach(Loop::close);
        deliveries.forEach(delivery -> delivery.http().shutdownNow());
    }
}
