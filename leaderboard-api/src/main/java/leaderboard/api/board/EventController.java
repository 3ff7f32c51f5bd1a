package leaderboard.api.board;

import leaderboard.api.access.Role;
import leaderboard.api.web.Exchange;
import leaderboard.api.web.JsonBody;
import leaderboard.api.web.Route;
import leaderboard.archive.read.EventFeed;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
final class EventController {
    private final EventFeed feed;

    EventController(EventFeed feed) {
        this.feed = feed;
    }

    /** An event's id serves as {@code after} too, so a prize job can store the last one that it paid. */
    @GetMapping("/v1/events")
    @Route(
            role = Role.READ,
            query = {"after", "limit"})
    void listEvents(Exchange http) {
        long after = http.query().whole("after", 0, Long.MAX_VALUE, 0);
        EventFeed.Page page = feed.after(after, http.query().limit(), http.grant()::covers);
        http.reply(json -> {
            JsonBody.objects(json, "events", page.events(), event -> {
                json.writeStringProperty("id", Long.toString(event.id()));
                json.writeStringProperty("type", "period.archived");
                json.writeStringProperty("board", event.board());
                json.writeStringProperty("period", event.period());
                json.writeNumberProperty("total", event.total());
            });
            json.writeStringProperty("next", Long.toString(page.next()));
        });
    }
}
