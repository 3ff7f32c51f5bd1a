package leaderboard.bench.stack;

import java.io.FileNotFoundException;
import java.io.UncheckedIOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.Map;
import leaderboard.bench.load.ScratchFile;
import leaderboard.bench.load.Waits;
import leaderboard.testkit.ApiClient;
import tools.jackson.databind.JsonNode;

/** The long operations on one of the service's boards. Each checks its outcome and returns the seconds it took. */
public record Admin(Board board) {
    public double importPlayers() {
        try (var file = board.players().csv(board.shape().isDated())) {
            return importFile(file, "text/csv");
        }
    }

    public double importFile(ScratchFile file, String type) {
        String path = board.path() + "/imports?operator=set" + (board.shape().isDated() ? "" : "&cadences=alltime");
        double seconds = Waits.time(() -> {
            try {
                client().withHeader("Content-Type", type)
                        .send("POST", path, BodyPublishers.ofFile(file.path()))
                        .expect(200);
            } catch (FileNotFoundException e) {
                throw new UncheckedIOException(e);
            }
        });
        expect("total", board.players().count());
        return seconds;
    }

    /** From the call that seals the period until it is listed as archived. */
    public double archive() {
        double seconds = Waits.time(() -> {
            seal();
            Waits.until("the period is archived", this::isArchived);
        });
        expect("ranked", board.players().count());
        return seconds;
    }

    private boolean isArchived() {
        return listed().path("state").asString().equals("archived");
    }

    private void seal() {
        String period = page("limit=1").path("period").asString();
        client().post(board.path() + "/periods/" + period + "/close?force=true").expect(202);
    }

    /** Until MySQL has all that the service has acknowledged. */
    public double awaitJournal() {
        return Waits.time(() -> Waits.until(
                "the journal has caught up", () -> stats().path("journalLag").asDouble(0) == 0));
    }

    public double snapshot() {
        return Waits.time(() -> client().post(board.path() + "/snapshot").expect(200));
    }

    /** From the loss until the board can be read again. */
    public double recoverFrom(Runnable loss) {
        double seconds = Waits.time(() -> {
            loss.run();
            Waits.until(
                    "the board is rebuilt",
                    () -> client().get(board.periodPath() + "/entries?limit=1").status() == 200);
        });
        expect("total", board.players().count());
        return seconds;
    }

    public double reshard(int shards) {
        return Waits.time(() -> {
            patch(Map.of("shards", shards));
            Waits.until("the shards have changed", () -> stats().path("shards").asInt() == shards);
        });
    }

    private JsonNode stats() {
        return client().get(board.path() + "/stats").expect(200).json();
    }

    public double trimTo(int ranked) {
        configure(Map.of("maxRanked", ranked));
        double seconds = Waits.time(() -> client().post(board.path() + "/trim").expect(200));
        expect("ranked", Math.min(ranked, board.players().count()));
        return seconds;
    }

    /** Changes settings of the board's first cadence. */
    public void configure(Map<String, Object> settings) {
        patch(Map.of("cadences", Map.of(board.shape().cadences().getFirst(), settings)));
    }

    public void patch(Map<String, Object> settings) {
        client().patch(board.path(), settings).expect(200);
    }

    public void delete() {
        client().delete(board.path() + "?force=true").expect(204);
    }

    public JsonNode page(String query) {
        return client().get(board.periodPath() + "/entries?" + query)
                .expect(200)
                .json();
    }

    /** The board's one period. */
    private JsonNode listed() {
        JsonNode period = client().get(board.path() + "/periods")
                .expect(200)
                .json()
                .path("periods")
                .path(0);
        if (period.hasNonNull("lastError")) {
            throw new IllegalStateException("Archiving failed: " + period);
        }
        return period;
    }

    private void expect(String field, long expected) {
        JsonNode page = page("limit=1");
        if (page.path(field).asLong() != expected) {
            throw new IllegalStateException("Expected " + field + " to be " + expected + " in " + page);
        }
    }

    private ApiClient client() {
        return board.target().client();
    }
}
