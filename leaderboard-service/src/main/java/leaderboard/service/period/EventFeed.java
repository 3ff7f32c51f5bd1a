package leaderboard.service.period;

import java.util.List;
import java.util.function.Predicate;
import leaderboard.archive.event.EventLog;
import leaderboard.core.store.Event;
import leaderboard.core.value.Problem;
import org.springframework.stereotype.Component;

/** The events, in an order that a reader can follow without skipping any. */
@Component
public final class EventFeed {
    private final EventLog log;

    /** Events, and the id to ask after next time, which passes those that the filter hid. */
    public record Page(List<Event> events, long next) {}

    EventFeed(EventLog log) {
        this.log = log;
    }

    /** With no types, only archived periods. A page is empty only when the reader has caught up. */
    public Page after(long id, int limit, List<String> types, Predicate<String> boards) {
        List<String> wanted =
                Event.types(types).orElseThrow(() -> Problem.invalid("types must be * or a list of " + Event.TYPES));
        long next = id;
        while (true) {
            List<Event> read = log.after(next, limit);
            next = read.isEmpty() ? next : read.getLast().id();
            List<Event> visible = read.stream()
                    .filter(event -> wanted.contains(event.type()) && boards.test(event.board()))
                    .toList();
            if (!visible.isEmpty() || read.size() < limit) {
                return new Page(visible, next);
            }
        }
    }
}
