package leaderboard.api.player;

import static leaderboard.api.support.Replies.assertProblem;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import leaderboard.api.model.Line;
import leaderboard.api.model.Model;
import leaderboard.api.model.Rules;
import leaderboard.api.model.Score;
import leaderboard.api.support.App;
import leaderboard.api.support.ServiceTest;
import leaderboard.api.support.TestBoard;
import leaderboard.api.support.Threads;
import leaderboard.service.job.MaintenanceJobs;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Writes, trims, refills, bans, lifts and removals in a seeded order, then a seal, against a model. */
class InterleavingTest extends ServiceTest {
    private static final int PLAYERS = 60;

    /** Acts on its own players only, so that its model is exact whatever other actors do meanwhile. */
    private record Actor(TestBoard board, Rules rules, Random random, String prefix, Model model, Set<String> banned) {
        void step() {
            String player = prefix + random.nextInt(PLAYERS);
            switch (random.nextInt(10)) {
                case 0 -> {
                    board.ban(player);
                    banned.add(player);
                }
                case 1 -> {
                    String lifted = banned.stream().findFirst().orElse(player);
                    board.delete("/bans/" + lifted).expect(204);
                    banned.remove(lifted);
                }
                case 2, 3 -> {
                    // Removing the leaders is what forces a refill.
                    for (Line leader : lines().stream().limit(3).toList()) {
                        board.delete("/players/" + leader.player()).expect(204);
                        model.remove(leader.player());
                    }
                }
                case 4 -> {
                    board.delete("/players/" + player).expect(204);
                    model.remove(player);
                }
                default -> write();
            }
        }

        private void write() {
            List<Score> scores = Stream.generate(
                            () -> Score.random(random, rules, prefix + random.nextInt(PLAYERS), App.CLOCK.instant(), 0))
                    .limit(12)
                    .toList();
            scores.stream()
                    .filter(score -> banned.contains(score.player()))
                    .findFirst()
                    .ifPresent(score -> assertProblem(board.submit(score.body(rules)), 403, "player-banned"));
            List<Score> allowed = scores.stream()
                    .filter(score -> !banned.contains(score.player()))
                    .toList();
            board.submitAll(allowed.stream().map(score -> score.body(rules)).toList());
            allowed.forEach(model::apply);
        }

        List<Line> lines() {
            return model.lines(false, banned);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"PLAIN", "LAP_TIMES", "SUBSCORES", "COMPONENTS"})
    void inTurn(Rules rules) {
        Random random = new Random(rules.name().hashCode());
        TestBoard board = TestBoard.create(rules.definition(1 + random.nextInt(6), "{'alltime':{'maxRanked':15}}"));
        Actor actor = new Actor(board, rules, random, "p", new Model(rules), new TreeSet<>());
        int maxRanked = 15;
        for (int step = 0; step < 90; step++) {
            actor.step();
            if (random.nextInt(15) == 0) {
                maxRanked = 1 + random.nextInt(40);
                limit(board, maxRanked);
            }
            boolean trimmed = random.nextInt(5) == 0;
            if (trimmed) {
                board.post("/trim").expect(200);
            } else if (random.nextInt(5) == 0) {
                App.bean(MaintenanceJobs.class).trim();
            }
            int ranked = assertRanks(board, actor.lines());
            if (trimmed) {
                assertThat(ranked)
                        .as("step %d", step)
                        .isEqualTo(Math.min(maxRanked, actor.lines().size()));
            }
        }
        board.archive("alltime");
        assertThat(assertRanks(board, actor.lines())).isEqualTo(actor.lines().size());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void concurrently(int seed) {
        TestBoard board = TestBoard.create(Rules.PLAIN.definition(4, "{'alltime':{'maxRanked':30}}"));
        List<Actor> actors = IntStream.range(0, 4)
                .mapToObj(n -> new Actor(
                        board,
                        Rules.PLAIN,
                        new Random(seed * 10L + n),
                        "a" + n + "-",
                        new Model(Rules.PLAIN),
                        new TreeSet<>()))
                .toList();
        AtomicInteger working = new AtomicInteger(actors.size());
        Threads.race(actors.size() + 2, thread -> {
            if (thread < actors.size()) {
                try {
                    IntStream.range(0, 50).forEach(_ -> actors.get(thread).step());
                } finally {
                    working.decrementAndGet();
                }
            }
            for (int n = 0; thread >= actors.size() && working.get() > 0; n++) {
                if (thread == actors.size()) {
                    limit(board, n % 2 == 0 ? 10 : 60);
                }
                board.post("/trim").expect(200);
            }
        });
        List<Line> sorted = actors.stream()
                .flatMap(actor -> actor.lines().stream())
                .sorted(Comparator.comparingLong((Line line) -> -Long.parseLong(line.score()))
                        .thenComparing(Line::tieTime)
                        .thenComparing(Line::player))
                .toList();
        List<Line> expected = IntStream.range(0, sorted.size())
                .mapToObj(i -> sorted.get(i).withRank(i + 1))
                .toList();
        assertRanks(board, expected);
        limit(board, 45);
        board.post("/trim").expect(200);
        assertThat(assertRanks(board, expected)).isEqualTo(45);
        board.archive("alltime");
        assertThat(assertRanks(board, expected)).isEqualTo(expected.size());
    }

    private static void limit(TestBoard board, int maxRanked) {
        board.patch("", "{'cadences':{'alltime':{'maxRanked':" + maxRanked + "}}}")
                .expect(200);
    }

    /** The ranked players are the model's best, and the rest keep their entries. Returns how many are ranked. */
    private static int assertRanks(TestBoard board, List<Line> expected) {
        JsonNode page = board.page("alltime");
        int ranked = page.get("ranked").intValue();
        assertThat(page.get("total").intValue()).isEqualTo(expected.size());
        assertThat(Line.all(page.get("entries"))).isEqualTo(expected.subList(0, ranked));
        if (!expected.isEmpty()) {
            JsonNode lookup = board.post(
                            "/periods/alltime/lookup",
                            Map.of(
                                    "players",
                                    expected.stream().map(Line::player).toList()))
                    .expect(200)
                    .json();
            assertThat(Line.all(lookup.get("entries")))
                    .isEqualTo(expected.stream()
                            .map(line -> line.rank() > ranked ? line.withRank(0) : line)
                            .toList());
        }
        return ranked;
    }
}
