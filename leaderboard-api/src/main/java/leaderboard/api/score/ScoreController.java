package leaderboard.api.score;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Supplier;
import leaderboard.api.access.Grant;
import leaderboard.api.access.Role;
import leaderboard.api.web.Exchange;
import leaderboard.api.web.Route;
import leaderboard.api.web.Routes;
import leaderboard.core.score.ArrivalClock;
import leaderboard.core.score.Outcome;
import leaderboard.core.score.Submission;
import leaderboard.core.value.Bytes;
import leaderboard.core.value.Chunks;
import leaderboard.core.value.Field;
import leaderboard.core.value.Problem;
import leaderboard.service.score.Submitter;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

@Routes
final class ScoreController {
    private static final int MAX_BATCH_BYTES = 32 << 20;

    /** What a parsed submission takes, for each byte of the shortest one. */
    private static final int HEAP_PER_BYTE = 10;

    private static final long MAX_ITEM_HEAP = 5 << 20;

    /** The entries and ranks that a batch's reply needs are read for this many items at a time. */
    private static final int ITEMS_PER_READ = 200;

    private final Submitter submitter;
    private final ArrivalClock arrivals;

    ScoreController(Submitter submitter, ArrivalClock arrivals) {
        this.submitter = submitter;
        this.arrivals = arrivals;
    }

    @Route(method = "POST", path = "/v1/boards/{board}/scores", role = Role.WRITE, query = "rank", body = true)
    void submit(Exchange http) {
        boolean withRanks = http.query().flag("rank");
        List<Outcome> outcomes = submitter.submit(
                List.of(item(() -> new Submitter.ForBoard(
                        http.board(),
                        Submission.parse(Field.root(http.json()), http.header("Idempotency-Key"), arrivals.next())))),
                _ -> {});
        Outcome outcome = outcomes.getFirst();
        if (outcome instanceof Outcome.Failed(Problem problem)) {
            throw problem;
        }
        http.reply(
                json -> new OutcomeJson(submitter.currentEntries(outcomes, withRanks), withRanks).write(json, outcome));
    }

    @Route(method = "POST", path = "/v1/scores", role = Role.WRITE, query = "rank", body = true)
    void submitBatch(Exchange http) {
        boolean withRanks = http.query().flag("rank");
        String header = Submission.checkId(http.header("Idempotency-Key"));
        String key = header == null
                ? null
                : HexFormat.of().formatHex(Bytes.sha256().digest(header.getBytes(StandardCharsets.UTF_8)));

        ByteBuffer body = http.jsonBytes(MAX_BATCH_BYTES, ScoreController::heapToParse);
        long parsed = heapToParse(body.limit());
        List<Submitter.Item> items = new ArrayList<>();
        BatchBody.read(
                body,
                json -> items.add(
                        item(() -> address(http.grant(), json.get(), key == null ? null : key + "#" + items.size()))));
        List<Outcome> outcomes = submitter.submit(items, bytes -> http.reserve(parsed + bytes));
        http.largeReply(json -> {
            json.writeNumberProperty(
                    "failed",
                    outcomes.stream().filter(Outcome.Failed.class::isInstance).count());
            json.writeNumberProperty(
                    "partial", outcomes.stream().filter(Outcome::partial).count());
            json.writeArrayPropertyStart("results");
            for (List<Outcome> some : Chunks.of(outcomes, ITEMS_PER_READ)) {
                OutcomeJson writer = new OutcomeJson(submitter.currentEntries(some, withRanks), withRanks);
                for (Outcome outcome : some) {
                    writer.write(json.writeStartObject(), outcome);
                    json.writeEndObject();
                }
            }
            json.writeEndArray();
        });
    }

    private static long heapToParse(long length) {
        return 2 * length + Math.min(HEAP_PER_BYTE * length, MAX_ITEM_HEAP);
    }

    /** @param defaultId for an item with no id of its own, made from the batch's {@code Idempotency-Key} */
    private Submitter.ForBoard address(Grant grant, JsonNode item, @Nullable String defaultId) {
        if (!(item instanceof ObjectNode fields)) {
            throw Problem.invalid("Each of submissions must be a JSON object");
        }
        Field root = Field.root(fields);
        String board = grant.require(root.get("board").text());
        fields.remove("board");
        return new Submitter.ForBoard(
                board, Submission.parse(root, root.get("id").present() ? null : defaultId, arrivals.next()));
    }

    private static Submitter.Item item(Supplier<Submitter.ForBoard> parser) {
        try {
            return parser.get();
        } catch (Problem problem) {
            return new Submitter.Invalid(problem);
        }
    }
}
