package leaderboard.archive.event;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import leaderboard.archive.sql.WebhookTable;
import leaderboard.core.store.WebhookPosition;
import leaderboard.core.value.Times;
import org.springframework.stereotype.Component;

/** How far each webhook has come in the events, by its number in the configuration. */
@Component
public record WebhookPositions(WebhookTable table) {

    /** A webhook that is new starts after the latest event. */
    public void register(int number) {
        table.register(number);
    }

    public WebhookPosition of(int number) {
        return table.find(number);
    }

    /** The sole right to send one event. Empty while another instance has it, or the webhook is resting after a failure. */
    public Optional<Turn> take(int number, Duration atMost) {
        long holder = ThreadLocalRandom.current().nextLong();
        return table.take(number, holder, Times.micros(atMost))
                ? Optional.of(new Turn(table, number, holder))
                : Optional.empty();
    }

    /** Each method ends the turn. Neither does anything once another instance has taken over. */
    public record Turn(WebhookTable table, int number, long holder) {
        public void advance(long event, boolean delivered) {
            table.advance(number, holder, event, delivered);
        }

        public void fail(String error, Duration rest) {
            table.fail(number, holder, error, Times.micros(rest));
        }
    }
}
