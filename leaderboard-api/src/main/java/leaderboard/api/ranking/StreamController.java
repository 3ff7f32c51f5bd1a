package leaderboard.api.ranking;

import java.io.IOException;
import java.time.Duration;
import java.util.Objects;
import leaderboard.api.access.Keys;
import leaderboard.api.access.Role;
import leaderboard.api.web.EventStream;
import leaderboard.api.web.Exchange;
import leaderboard.api.web.OpenStreams;
import leaderboard.api.web.Route;
import leaderboard.api.web.Routes;
import leaderboard.core.value.Problem;
import leaderboard.core.value.Times;
import leaderboard.service.ranking.PageBody;
import leaderboard.service.ranking.PageOptions;
import leaderboard.service.ranking.Pages;
import leaderboard.service.ranking.Rankings;
import leaderboard.service.ranking.ReadRequest;
import leaderboard.service.ranking.WatchedPages;
import org.jspecify.annotations.Nullable;

/** Streams a first page. Each stream keeps its request's virtual thread, which sleeps between looks at the shared page. */
@Routes
final class StreamController {
    private static final Duration SHORTEST = Duration.ofMillis(100);
    private static final Duration LONGEST = Duration.ofHours(1);

    /** The key is checked, and a page that may be sent is looked at, at least this often. */
    private static final Duration LOOK_EVERY = Duration.ofSeconds(1);

    private final Pages pages;
    private final WatchedPages watched;
    private final Rankings rankings;
    private final Keys keys;
    private final OpenStreams streams;

    StreamController(Pages pages, WatchedPages watched, Rankings rankings, Keys keys, OpenStreams streams) {
        this.pages = pages;
        this.watched = watched;
        this.rankings = rankings;
        this.keys = keys;
        this.streams = streams;
    }

    @Route(
            method = "GET",
            path = "/v1/boards/{board}/periods/{period}/entries/stream",
            role = Role.READ,
            query = {"limit", "every", "ranking", "include", "group"})
    void streamEntries(Exchange http) {
        ReadRequest read = ReadParameters.request(http);
        PageOptions options = ReadParameters.page(http);
        Duration every = every(http.query().text("every"));
        http.becomeStream(rankings.heap(http.board(), options.include(), options.limit()));
        // A failure here is still an ordinary reply.
        PageBody first = pages.read(read, options, _ -> {}, RankingJson::page);
        streams.serve(http, events -> {
            events.send("page", first.bytes());
            if (!http.isHead()) {
                follow(http, events, watched.of(read, options), first.digest(), every);
            }
        });
    }

    private void follow(
            Exchange http, EventStream events, WatchedPages.Watch watch, @Nullable String firstDigest, Duration every)
            throws IOException {
        long began = System.nanoTime();
        long mayBeSent = began + every.toNanos();
        String digest = firstDigest;
        while (streams.sleep(pause(mayBeSent, every))) {
            keys.authenticate(http.header("Authorization"));
            if (System.nanoTime() - mayBeSent >= 0) {
                PageBody page = watch.get(began, RankingJson::page);
                if (!Objects.equals(page.digest(), digest)) {
                    events.send("page", page.bytes());
                    digest = page.digest();
                    mayBeSent = System.nanoTime() + every.toNanos();
                }
            }
            events.keepAlive();
        }
    }

    private static Duration pause(long mayBeSent, Duration every) {
        long left = mayBeSent - System.nanoTime();
        return Duration.ofNanos(Math.min(LOOK_EVERY.toNanos(), left > 0 ? left : every.toNanos()));
    }

    private static Duration every(@Nullable String text) {
        Duration every = text == null ? LOOK_EVERY : Times.parseDuration("every", text);
        if (every.compareTo(SHORTEST) < 0 || every.compareTo(LONGEST) > 0) {
            throw Problem.invalid(
                    "every must be from " + SHORTEST + " to " + LONGEST + ", not " + Problem.quote(every));
        }
        return every;
    }
}
