package leaderboard.api.window;

import static leaderboard.api.support.Replies.assertHas;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import leaderboard.api.model.Line;
import leaderboard.api.model.Model;
import leaderboard.api.model.Rules;
import leaderboard.api.model.Score;
import leaderboard.api.support.App;
import leaderboard.api.support.ServiceTest;
import leaderboard.api.support.TestBoard;
import leaderboard.service.period.WindowSlider;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Seeded histories under the stepped clock. Each window must equal a model that is given only the increments which still count. */
class WindowHistoryTest extends ServiceTest {
    private static final Map<String, Window> WINDOWS =
            Map.of("rolling:short", new Window(3, 10), "rolling:long", new Window(5, 60));

    private final List<Sent> sent = new ArrayList<>();
    private final Set<String> banned = new HashSet<>();
    private final Map<String, String> regions = new HashMap<>();

    private record Window(int steps, int seconds) {
        long stepOf(Instant time) {
            return time.getEpochSecond() / seconds;
        }
    }

    /** The clip is its metadata, or 0 for none. */
    private record Sent(String id, Score score, int clip) {}

    @ParameterizedTest
    @EnumSource(names = {"PLAIN", "JOINED", "GIVEN", "FOUR_SUBSCORES", "STAGES"})
    void windowsMatchTheModel(Rules rules) {
        Random random = new Random(rules.name().hashCode());
        ObjectNode definition = rules.definition(1 + random.nextInt(4), """
                {'alltime':{},'rolling':{'windows':[{'name':'short','length':'PT30S','step':'PT10S'},
                                                    {'name':'long','length':'PT5M','step':'PT1M'}]}}""");
        definition.put("operator", "increment").putObject("groups").putObject("region");
        TestBoard board = TestBoard.create(definition);
        for (int step = 0; step < 130; step++) {
            String player = "p" + random.nextInt(6);
            switch (random.nextInt(30)) {
                case 0, 1, 2, 3 -> {
                    App.CLOCK.set(App.CLOCK.instant().plusSeconds(1 + random.nextInt(40)));
                    App.bean(WindowSlider.class).slideDue();
                }
                case 4 -> {
                    board.ban(player);
                    banned.add(player);
                }
                case 5, 6 -> {
                    board.delete("/bans/" + player).expect(204);
                    banned.remove(player);
                }
                case 7 -> {
                    board.delete("/players/" + player).expect(204);
                    sent.removeIf(one -> one.score.player().equals(player));
                }
                case 8, 9, 10 -> voidOne(board, random);
                case 11 -> board.post("/snapshot").expect(200);
                case 12 -> board.reshard(1 + random.nextInt(5));
                case 13 -> {
                    board.wipe();
                    board.post("/accept-loss").expect(204);
                }
                default -> {
                    submit(board, rules, random, player, "s" + step);
                    continue;
                }
            }
            WINDOWS.forEach((name, window) -> check(board, rules, name, window));
        }
        assertHas(board.post("/verify").expect(200).json(), "{'differences':0}");
    }

    private void submit(TestBoard board, Rules rules, Random random, String player, String id) {
        Score any = Score.random(random, rules, player, App.CLOCK.instant(), 0);
        Score score = new Score(
                player,
                "increment",
                2 + 2 * random.nextInt(4),
                any.subscores(),
                any.component(),
                App.CLOCK.instant().minusSeconds(random.nextInt(4) == 0 ? random.nextInt(90) : 0),
                any.given());
        Sent one = new Sent(id, score, random.nextInt(3) == 0 ? 1 + random.nextInt(99) : 0);
        Map<String, Object> body = score.body(rules);
        body.put("id", id);
        if (one.clip > 0) {
            body.put("metadata", Map.of("clip", one.clip));
        }
        String region = random.nextInt(4) == 0 ? random.nextBoolean() ? "eu" : "us" : null;
        if (region != null) {
            body.put("groups", Map.of("region", region));
        }
        board.submit(body).expect(banned.contains(player) ? 403 : 200);
        if (!banned.contains(player)) {
            sent.add(one);
            regions.compute(player, (_, old) -> region == null ? old : region);
        }
    }

    private void voidOne(TestBoard board, Random random) {
        if (!sent.isEmpty()) {
            Sent one = sent.remove(sent.size() - 1 - random.nextInt(Math.min(8, sent.size())));
            assertHas(
                    board.post("/void", Map.of("player", one.score.player(), "ids", List.of(one.id)))
                            .expect(200)
                            .json(),
                    "{'voided':1,'players':1,'sealedPeriods':[]}");
        }
    }

    private void check(TestBoard board, Rules rules, String name, Window window) {
        Model model = new Model(rules);
        Map<String, Integer> clips = new HashMap<>();
        sent.stream()
                .filter(one -> window.stepOf(one.score.at()) > window.stepOf(App.CLOCK.instant()) - window.steps)
                .sorted(Comparator.comparingLong(one -> window.stepOf(one.score.at())))
                .forEach(one -> {
                    model.apply(one.score);
                    clips.merge(one.score.player(), one.clip, (old, clip) -> clip > 0 ? clip : old);
                });
        JsonNode entries =
                board.read("/periods/" + name + "/entries?include=metadata").get("entries");
        assertThat(Line.all(entries)).as(name).isEqualTo(model.lines(false, banned));
        entries.forEach(entry -> assertThat(entry.at("/metadata/clip").asInt(0))
                .isEqualTo(clips.get(entry.get("player").asString())));

        Set<String> outside = new HashSet<>(banned);
        clips.keySet().stream()
                .filter(player -> !"eu".equals(regions.get(player)))
                .forEach(outside::add);
        assertThat(Line.all(board.read("/periods/" + name + "/entries?group=region:eu")
                        .get("entries")))
                .isEqualTo(model.lines(false, outside));
    }
}
