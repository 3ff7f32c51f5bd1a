package leaderboard.bench.stack;

import static java.util.stream.Collectors.joining;

import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Supplier;
import java.util.stream.Stream;
import leaderboard.bench.load.Load;
import leaderboard.bench.load.Request;
import leaderboard.bench.load.Target;

/** A board on the service or the baseline, and the loads that most suites put on it. Players are picked at random. */
public record Board(Target target, String id, Shape shape) {
    public static final int BATCH = 500;

    private static final String NONE_FAILED = "\"failed\":0";

    public Players players() {
        return shape.players();
    }

    public String path() {
        return "/v1/boards/" + id;
    }

    public String periodPath() {
        return path() + "/periods/" + shape.cadences().getFirst();
    }

    /** Reads below the period whose replies must hold a rank. */
    public Load read(Supplier<String> rest) {
        return new Load(target, () -> Request.get(periodPath() + rest.get()), "\"rank\"");
    }

    public Load rank() {
        return read(() -> "/players/" + players().anyId());
    }

    public Load neighbours() {
        return read(() -> "/players/" + players().anyId() + "?around=5");
    }

    public Load top() {
        return read(() -> "/entries?limit=100");
    }

    public Load randomPage() {
        return read(() -> "/entries?limit=100&offset=" + players().anyNumber());
    }

    /** Its query is empty, or starts with a question mark. */
    public Load friends(int count, String query) {
        Supplier<String> body = () ->
                Stream.generate(players()::anyId).limit(count).collect(joining("\",\"", "{\"players\":[\"", "\"]}"));
        return new Load(target, () -> Request.json("POST", periodPath() + "/lookup" + query, body.get()), "\"score\"");
    }

    public Load submit() {
        return submit("", players()::anyId, () -> "");
    }

    /** Submissions with a query string and further JSON fields, each of which starts with a comma. */
    public Load submit(String query, Supplier<String> player, Supplier<String> fields) {
        return new Load(
                target,
                () -> Request.json("POST", path() + "/scores" + query, submission(player.get(), fields.get())),
                "\"score\"");
    }

    public Load submitBatch() {
        return new Load(target, () -> batch(Stream.generate(players()::anyId).limit(BATCH), ""), NONE_FAILED)
                .ofBatches();
    }

    /** Adds a few points for each of the players now, with further JSON fields as in {@link #submit}. */
    public void addPoints(Stream<String> players, String fields) {
        target.probe(batch(players, fields), NONE_FAILED).ifPresent(failure -> {
            throw new IllegalStateException(failure);
        });
    }

    private Request batch(Stream<String> players, String fields) {
        String all = ",\"board\":\"" + id + "\"" + fields;
        return Request.json(
                "POST",
                "/v1/scores",
                players.map(player -> submission(player, all)).collect(joining(",", "{\"submissions\":[", "]}")));
    }

    private static String submission(String player, String fields) {
        int points = ThreadLocalRandom.current().nextInt(1, 101);
        return "{\"player\":\"" + player + "\",\"score\":" + points + fields + "}";
    }
}
