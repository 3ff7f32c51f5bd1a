package leaderboard.archive.read;

import java.util.List;
import java.util.function.Predicate;
import leaderboard.archive.sql.EventTable;
import org.springframework.stereotype.Component;

/** One event for each archived period, in an order that a reader can follow without skipping any. */
@Component
public final class EventFeed {
    private final EventTable table;

    /** Events, and the id to ask after next time, which passes those that the filter hid. */
    public record Page(List<EventTable.Event> events, long next) {}

    EventFeed(EventTable table) {
        this.table = table;
    }

    /** A page is empty only when the reader has caught up. */
    public Page after(long id, int limit, Predicate<String> boards) {
        long next = id;
        while (true) {
            List<EventTable.Event> read = table.after(next, limit);
            next = read.isEmpty() ? next : read.getLast().id();
            List<EventTable.Event> visible =
                    read.stream().filter(event -> boards.test(event.board())).toList();
            if (!visible.isEmpty() || read.size() < limit) {
                return new Page(visible, next);
            }
        }
    }
}
