package leaderboard.service.webhook;

import java.net.http.HttpClient;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import leaderboard.archive.event.WebhookPositions;
import leaderboard.core.store.Event;
import leaderboard.core.store.WebhookPosition;
import leaderboard.service.period.EventFeed;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Sends one webhook's events in order, each until it is taken. Any instance may run it, and they take turns through MySQL. */
record Delivery(
        int number, Receiver receiver, WebhookPositions positions, EventFeed feed, HttpClient http, Duration timeout) {
    static final int MAX_BACKLOG = 1000;

    private static final Logger LOG = LoggerFactory.getLogger(Delivery.class);
    private static final Duration LONGEST_REST = Duration.ofMinutes(5);
    private static final int EVENTS_PER_READ = 100;

    /** Deals with the next event, and returns whether there may be more to do at once. */
    boolean sendNext() {
        // An idle webhook is only read, so that it causes no writes.
        WebhookPosition known = positions.of(number);
        if (known.failures() == 0 && after(known.lastEvent(), EVENTS_PER_READ).next() == known.lastEvent()) {
            return false;
        }
        long began = System.nanoTime();
        return positions
                .take(number, timeout.multipliedBy(2))
                .map(turn -> send(turn, began))
                .orElse(false);
    }

    private boolean send(WebhookPositions.Turn turn, long began) {
        WebhookPosition position = positions.of(number);
        EventFeed.Page page = after(position.lastEvent(), EVENTS_PER_READ);
        if (page.events().isEmpty()) {
            turn.advance(page.next(), false);
            return false;
        }
        if (System.nanoTime() - began > timeout.toNanos()) {
            // What is left of the turn might not cover the attempt.
            return false;
        }
        Event event = page.events().getFirst();
        Optional<String> error = receiver.post(http, event, timeout);
        if (error.isPresent()) {
            LOG.warn("Webhook {} did not take event {}, which will be sent again: {}", number, event.id(), error.get());
            turn.fail(error.get(), rest(position.failures()));
        } else {
            turn.advance(event.id(), true);
        }
        return error.isEmpty();
    }

    /** A second after the first failure, and twice as long after each further one. */
    private static Duration rest(int earlierFailures) {
        return Duration.ofSeconds(Math.min(LONGEST_REST.toSeconds(), 1L << Math.min(earlierFailures, 16)));
    }

    /** The events that wait after this position, up to {@link #MAX_BACKLOG}. */
    List<Event> backlog(WebhookPosition position) {
        List<Event> waiting = new ArrayList<>();
        for (EventFeed.Page page = after(position.lastEvent(), MAX_BACKLOG);
                !page.events().isEmpty() && waiting.size() < MAX_BACKLOG;
                page = after(page.next(), MAX_BACKLOG)) {
            waiting.addAll(page.events());
        }
        return waiting.stream().limit(MAX_BACKLOG).toList();
    }

    private EventFeed.Page after(long event, int limit) {
        return feed.after(event, limit, receiver.types(), receiver::wants);
    }
}
