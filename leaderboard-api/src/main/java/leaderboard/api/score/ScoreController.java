package leaderboard.api.score;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Supplier;
import leaderboard.api.access.Grant;
import leaderboard.api.access.Role;
import leaderboard.api.web.Exchange;
import leaderboard.api.web.JsonBody;
import leaderboard.api.web.Route;
import leaderboard.api.web.Routes;
import leaderboard.core.score.ArrivalClock;
import leaderboard.core.score.Outcome;
import leaderboard.core.score.Submission;
import leaderboard.core.value.Bytes;
import leaderboard.core.value.Field;
import leaderboard.core.value.Problem;
import leaderboard.service.score.Submitter;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

@Routes
final class ScoreController {
    private static final int MAX_BATCH_BYTES = 32 << 20;

    /** What a submission's outcome and its part of the reply take, for each byte of the shortest submission. */
    private static final int HEAP_PER_BYTE = 40;

    private static final long MAX_OUTCOME_HEAP = 20 << 20;

    private final Submitter submitter;
    private final ArrivalClock arrivals;

    ScoreController(Submitter submitter, ArrivalClock arrivals) {
        this.submitter = submitter;
        this.arrivals = arrivals;
    }

    @Route(method = "POST", path = "/v1/boards/{board}/scores", role = Role.WRITE, query = "rank", body = true)
    void submit(Exchange http) {
        boolean withRanks = http.query().flag("rank");
        Submitter.Results results = submitter.submit(
                List.of(item(() -> new Submitter.ForBoard(
                        http.board(),
                        Submission.parse(Field.root(http.json()), http.header("Idempotency-Key"), arrivals.next())))),
                withRanks);
        Outcome outcome = results.outcomes().getFirst();
        if (outcome instanceof Outcome.Failed(Problem problem)) {
            throw problem;
        }
        http.reply(json -> new OutcomeJson(results.current(), withRanks).write(json, outcome));
    }

    @Route(method = "POST", path = "/v1/scores", role = Role.WRITE, query = "rank", body = true)
    void submitBatch(Exchange http) {
        boolean withRanks = http.query().flag("rank");
        String header = Submission.checkId(http.header("Idempotency-Key"));
        String key = header == null
                ? null
                : HexFormat.of().formatHex(Bytes.sha256().digest(header.getBytes(StandardCharsets.UTF_8)));

        byte[] body = http.jsonBytes(
                MAX_BATCH_BYTES, length -> 3 * length + Math.min(HEAP_PER_BYTE * length, MAX_OUTCOME_HEAP));
        List<Submitter.Item> items = new ArrayList<>();
        BatchBody.read(
                body,
                json -> items.add(
                        item(() -> address(http.grant(), json.get(), key == null ? null : key + "#" + items.size()))));
        Submitter.Results results = submitter.submit(items, withRanks);
        List<Outcome> outcomes = results.outcomes();
        OutcomeJson writer = new OutcomeJson(results.current(), withRanks);
        http.reply(json -> {
            json.writeNumberProperty(
                    "failed",
                    outcomes.stream().filter(Outcome.Failed.class::isInstance).count());
            json.writeNumberProperty(
                    "partial", outcomes.stream().filter(Outcome::partial).count());
            JsonBody.objects(json, "results", outcomes, outcome -> writer.write(json, outcome));
        });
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
