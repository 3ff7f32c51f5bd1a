package leaderboard.api.score;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import leaderboard.api.access.Grant;
import leaderboard.api.access.Role;
import leaderboard.api.web.Exchange;
import leaderboard.api.web.JsonBody;
import leaderboard.api.web.Route;
import leaderboard.shard.catalog.Boards;
import leaderboard.shard.ranking.Periods;
import leaderboard.shard.submit.ArrivalClock;
import leaderboard.shard.submit.Outcome;
import leaderboard.shard.submit.Submission;
import leaderboard.shard.submit.Submitter;
import leaderboard.shard.value.Bytes;
import leaderboard.shard.value.Field;
import leaderboard.shard.value.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

@RestController
final class ScoreController {
    private static final int MAX_BATCH_BYTES = 32 << 20;

    /** What a submission's outcome and its part of the reply take, for each byte of the shortest submission. */
    private static final int HEAP_PER_BYTE = 40;

    private static final long MAX_OUTCOME_HEAP = 20 << 20;

    private final Submitter submitter;
    private final ArrivalClock arrivals;
    private final Boards boards;
    private final Periods periods;

    ScoreController(Submitter submitter, ArrivalClock arrivals, Boards boards, Periods periods) {
        this.submitter = submitter;
        this.arrivals = arrivals;
        this.boards = boards;
        this.periods = periods;
    }

    @PostMapping("/v1/boards/{board}/scores")
    @Route(role = Role.WRITE, query = "rank", body = true)
    void submit(Exchange http) {
        boolean withRanks = http.query().flag("rank");
        Outcome outcome = submitOne(http);
        if (outcome instanceof Outcome.Failed(Problem problem)) {
            throw problem;
        }
        OutcomeJson writer = writer(List.of(outcome), withRanks);
        http.reply(json -> writer.write(json, outcome));
    }

    private Outcome submitOne(Exchange http) {
        Submission submission;
        try {
            submission = Submission.parse(Field.root(http.json()), http.header("Idempotency-Key"), arrivals.next());
        } catch (Problem problem) {
            return submitter.refuse(problem);
        }
        return submitter.submit(http.board(), submission);
    }

    @PostMapping("/v1/scores")
    @Route(role = Role.WRITE, query = "rank", body = true)
    void submitBatch(Exchange http) {
        boolean withRanks = http.query().flag("rank");
        String header = Submission.checkId(http.header("Idempotency-Key"));
        String key = header == null
                ? null
                : HexFormat.of().formatHex(Bytes.sha256().digest(header.getBytes(StandardCharsets.UTF_8)));
        List<Submitter.Addressed> valid = new ArrayList<>();
        Map<Integer, Problem> invalid = new HashMap<>();
        byte[] body = http.jsonBytes(
                MAX_BATCH_BYTES, length -> 3 * length + Math.min(HEAP_PER_BYTE * length, MAX_OUTCOME_HEAP));
        BatchBody.read(body, item -> {
            int index = valid.size() + invalid.size();
            try {
                valid.add(address(http.grant(), item.get(), key == null ? null : key + "#" + index));
            } catch (Problem problem) {
                invalid.put(index, problem);
            }
        });
        Iterator<Outcome> submitted = submitter.submit(valid).iterator();
        List<Outcome> outcomes = new ArrayList<>();
        for (int i = 0; i < valid.size() + invalid.size(); i++) {
            Problem problem = invalid.get(i);
            outcomes.add(problem == null ? submitted.next() : submitter.refuse(problem));
        }
        OutcomeJson writer = writer(outcomes, withRanks);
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
    private Submitter.Addressed address(Grant grant, JsonNode item, @Nullable String defaultId) {
        if (!(item instanceof ObjectNode fields)) {
            throw Problem.invalid("Each of submissions must be a JSON object");
        }
        Field root = Field.root(fields);
        String board = grant.require(root.get("board").text());
        fields.remove("board");
        return new Submitter.Addressed(
                board, Submission.parse(root, root.get("id").present() ? null : defaultId, arrivals.next()));
    }

    private OutcomeJson writer(List<Outcome> outcomes, boolean withRanks) {
        return new OutcomeJson(CurrentEntries.of(boards, periods, outcomes, withRanks), withRanks);
    }
}
