package leaderboard.api.score;

import static leaderboard.api.support.Replies.texts;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import leaderboard.api.model.Line;
import leaderboard.api.model.Model;
import leaderboard.api.model.Rules;
import leaderboard.api.model.Score;
import leaderboard.api.support.App;
import leaderboard.api.support.ServiceTest;
import leaderboard.api.support.TestBoard;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.JsonNode;

/** Seeded histories of submissions, with every reply and the final standings compared with a model. */
class RandomHistoryTest extends ServiceTest {
    private static final int BATCHES = 6;
    private static final int BATCH = 250;

    private final Map<String, Model> periods = new HashMap<>();
    private final Map<String, Score> taken = new HashMap<>();

    @ParameterizedTest
    @EnumSource(Rules.class)
    void everyReplyAndRankMatchesTheModel(Rules rules) {
        Random random = new Random(rules.name().hashCode());
        TestBoard board = TestBoard.create(rules.definition(1 + random.nextInt(12), "{'alltime':{},'daily':{}}")
                .put("lateWindow", "P5D"));
        List<Map.Entry<String, Score>> sent = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        for (int batch = 0; batch < BATCHES; batch++) {
            List<Map<String, Object>> bodies = new ArrayList<>();
            for (int i = 0; i < BATCH; i++) {
                boolean retry = !sent.isEmpty() && random.nextInt(8) == 0;
                sent.add(
                        retry
                                ? sent.get(random.nextInt(sent.size()))
                                : Map.entry(
                                        "id-" + random.nextInt(200),
                                        Score.random(
                                                random, rules, "p" + random.nextInt(40), App.CLOCK.instant(), 20)));
                Map<String, Object> body = sent.getLast().getValue().body(rules);
                body.putAll(Map.of("board", board.name(), "id", sent.getLast().getKey()));
                bodies.add(body);
            }
            JsonNode results = App.ADMIN
                    .post("/v1/scores", Map.of("submissions", bodies))
                    .expect(200)
                    .json()
                    .get("results");
            for (int i = 0; i < BATCH; i++) {
                Map.Entry<String, Score> one = sent.get(batch * BATCH + i);
                seen.add(check(rules, one.getKey(), one.getValue(), results.get(i)));
            }
            periods.forEach(
                    (period, model) -> assertThat(Line.all(board.page(period).get("entries")))
                            .as(period)
                            .isEqualTo(model.lines()));
        }
        assertThat(seen).containsExactlyInAnyOrder("taken", "duplicate", "id-reused", "score-out-of-range");
    }

    /** Returns the kind of outcome. */
    private String check(Rules rules, String id, Score score, JsonNode result) {
        List<String> names = List.of("alltime", "daily:" + score.at().toString().substring(0, 10));
        names.forEach(name -> periods.computeIfAbsent(name, _ -> new Model(rules)));
        Score original = taken.get(score.player() + " " + id);
        String refusal = "";
        if (original != null && !original.equals(score)) {
            refusal = "id-reused";
        } else if (original == null
                && names.stream().anyMatch(name -> periods.get(name).overflows(score))) {
            refusal = "score-out-of-range";
        }
        assertThat(result.at("/error/code").asString(""))
                .as("%s gave %s", score, result)
                .isEqualTo(refusal);
        if (!refusal.isEmpty()) {
            return refusal;
        }
        taken.put(score.player() + " " + id, score);
        assertThat(result.get("duplicate").booleanValue()).isEqualTo(original != null);
        assertThat(texts(result.get("periods"), "period")).isEqualTo(names);
        for (JsonNode period : result.get("periods")) {
            Model model = periods.get(period.get("period").asString());
            Optional<Line> before = model.find(score.player());
            String status = original == null ? model.apply(score) : "unchanged";
            assertThat(period.get("status").asString())
                    .as("%s on %s", score, before)
                    .isEqualTo(status);
            // A duplicate shows the current entry, which later items of its batch may have changed.
            if (original == null) {
                assertThat(Line.number(period.get("score")))
                        .isEqualTo(model.find(score.player()).orElseThrow().score());
            }
            if (status.equals("applied")) {
                assertThat(period.optional("previousScore").map(Line::number)).isEqualTo(before.map(Line::score));
            }
        }
        return original == null ? "taken" : "duplicate";
    }
}
