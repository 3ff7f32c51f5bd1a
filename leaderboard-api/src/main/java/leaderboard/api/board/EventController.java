package leaderboard.api.board;

import java.util.List;
import leaderboard.api.access.Role;
import leaderboard.api.web.Exchange;
import leaderboard.api.web.Route;
import leaderboard.api.web.Routes;
import leaderboard.core.store.Event;
import leaderboard.core.value.Times;
import leaderboard.service.period.EventFeed;
import org.jspecify.annotations.Nullable;

@Routes
final class EventController {

    private final EventFeed feed;

    EventController(EventFeed feed) {
        this.feed = feed;
    }

    record EventJson(
            String id,
            String type,
            String board,
            @Nullable String period,
            @Nullable Long total,
            @Nullable String from,
            @Nullable String to) {
        EventJson(Event event) {
            this(
                    Long.toString(event.id()),
                    event.type(),
                    event.board(),
                    event.period(),
                    event.total(),
                    time(event.lostFrom()),
                    time(event.lostTo()));
        }

        private static @Nullable String time(@Nullable Long micros) {
            return micros == null ? null : Times.format(micros);
        }
    }

    record EventList(List<EventJson> events, String next) {}

    /** An event's id serves as {@code after} too, so a prize job can store the last one that it paid. */
    @Route(
            method = "GET",
            path = "/v1/events",
            role = Role.READ,
            query = {"after", "limit", "types", "board"})
    EventList listEvents(Exchange http) {
        long after = http.query().whole("after", 0, Long.MAX_VALUE, 0);
        String board = http.query().text("board");
        EventFeed.Page page = feed.after(
                after,
                http.query().limit(),
                http.query().list("types"),
                name -> http.grant().covers(name) && (board == null || board.equals(name)));
        return new EventList(page.events().stream().map(EventJson::new).toList(), Long.toString(page.next()));
    }
}
