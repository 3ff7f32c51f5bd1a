package leaderboard.api.board;

import java.util.List;
import leaderboard.api.access.Role;
import leaderboard.api.web.Exchange;
import leaderboard.api.web.Route;
import leaderboard.api.web.Routes;
import leaderboard.service.period.EventFeed;
import leaderboard.service.period.EventJson;
import leaderboard.service.webhook.Webhooks;

@Routes
final class EventController {

    private final EventFeed feed;
    private final Webhooks webhooks;

    EventController(EventFeed feed, Webhooks webhooks) {
        this.webhooks = webhooks;
        this.feed = feed;
    }

    record EventList(List<EventJson> events, String next) {}

    record WebhookList(List<Webhooks.Status> webhooks) {}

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

    @Route(method = "GET", path = "/v1/webhooks", role = Role.ADMIN, allBoards = true)
    WebhookList listWebhooks(Exchange http) {
        return new WebhookList(webhooks.list());
    }
}
