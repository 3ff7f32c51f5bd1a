package leaderboard.e2e.deploy;

import static leaderboard.e2e.fault.Board.ALLTIME;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import leaderboard.e2e.fault.Board;
import leaderboard.e2e.fault.Instances;
import leaderboard.e2e.fault.Load;
import leaderboard.testkit.RedisCluster;
import leaderboard.testkit.Reply;
import leaderboard.testkit.Servers;
import leaderboard.testkit.Service;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Two instances on one Redis Cluster that speaks TLS. What one has answered holds on the other with no wait. */
class TwoInstancesTest {
    @AutoClose
    private static RedisCluster cluster;

    @AutoClose
    private static Service first;

    @AutoClose
    private static Service second;

    private final Board here = Board.create(first.client());
    private final Board there = here.on(second.client());

    @BeforeAll
    static void start() {
        cluster = RedisCluster.startTls();
        Map<String, String> settings = Instances.settings(cluster.url(), Servers.newDatabase());
        settings.put("LEADERBOARD_REDIS_CA_FILE", cluster.caFile().toString());
        // Together, so that they race to create the schema.
        first = Instances.launch(settings);
        second = Instances.start(settings);
        first.awaitReady();
    }

    @Test
    void aPatchHoldsEverywhereAtOnce() {
        there.submit("ada", 50).expect(200);
        patch("{\"maxScore\": 10}");
        there.submit("ada", 50).expect(422);
        patch("{\"maxScore\": null, \"operator\": \"set\"}");
        there.submit("ada", 20).expect(200);
        assertThat(here.score(ALLTIME, "ada")).isEqualTo(20);

        there.top("yearly").expect(404);
        patch("{\"cadences\": {\"yearly\": {}}}");
        there.top("yearly").expect(200);
    }

    @Test
    void aDeletedBoardIsGoneEverywhereAndANewOneInheritsNothing() {
        Map<String, Object> submission = there.submission("ada", 5);
        submission.put("id", "match-1");
        there.submit(submission).expect(200);
        there.close(ALLTIME).expect(202);
        there.awaitArchived(ALLTIME);

        here.api().delete(here.path("?force=true")).expect(204);
        assertThat(there.top(ALLTIME).expect(404).code()).isEqualTo("board-not-found");
        there.submit("ada", 1).expect(404);

        here.api().put(here.path(""), "{}").expect(201);
        assertThat(there.summary(ALLTIME).path("total").asInt()).isZero();
        there.submit(submission).expect(200);
        assertThat(here.score(ALLTIME, "ada")).isEqualTo(5);
    }

    @Test
    void aBoardThatWasReplacedUnseenIsWrittenByItsNewRules() {
        there.submit("ada", 5).expect(200);
        here.api().delete(here.path("?force=true")).expect(204);
        here.api()
                .put(here.path(""), "{\"order\": \"asc\", \"operator\": \"best\", \"shards\": 3}")
                .expect(201);

        there.submit("bob", 9).expect(200);
        there.submit("eve", 7).expect(200);
        assertThat(players(here)).containsExactly("eve", "bob");
    }

    @Test
    void anErasedPlayerIsGoneEverywhereAtOnce() {
        String month = here.periods().get(1);
        here.submit("ada", 5).expect(200);
        here.api().put(here.path("/players/ada/profile"), "{\"nick\": \"Ada\"}").expect(200);
        here.close(ALLTIME).expect(202);
        there.awaitArchived(ALLTIME);
        assertThat(players(there)).containsExactly("ada");
        assertThat(there.score(ALLTIME, "ada")).isEqualTo(there.score(month, "ada"));

        here.api().post(here.path("/players/ada/erase")).expect(204);

        assertThat(players(there)).hasSize(1).doesNotContain("ada");
        there.read(ALLTIME, "/players/ada").expect(404);
        there.read(month, "/players/ada").expect(404);
        there.api().get(there.path("/players/ada/profile")).expect(404);
    }

    @Test
    void rateLimitsAreShared() {
        // So long a window does not end while the test runs.
        patch("{\"rateLimit\": {\"submissions\": 2, \"reads\": 2, \"per\": \"P365D\"}}");
        List<Board> inTurn = List.of(here, there, here, there);

        assertThat(inTurn).map(board -> board.submit("ada", 1).status()).containsExactly(200, 200, 429, 429);
        assertThat(inTurn)
                .map(board ->
                        board.on(board.api().withHeader("X-Viewer", "ada")).top(ALLTIME))
                .map(Reply::status)
                .containsExactly(200, 200, 429, 429);
        assertThat(there.score(ALLTIME, "ada")).isEqualTo(2);
        there.submit("bob", 1).expect(200);
    }

    @Test
    void aPeriodClosedUnderLoadHoldsExactlyWhatWasAcknowledged() {
        try (Load load = Load.on(here, there)) {
            there.close(ALLTIME).expect(202);
            here.awaitArchived(ALLTIME);
            load.verify();
        }
        assertThat(here.events()).hasSize(1);
    }

    @Test
    void shardsSpreadEvenlyOverTheMasters() {
        assertThat(cluster.masters())
                .map(master -> master.command("KEYS", "*:" + here.name() + ":*:record_*")
                        .lines()
                        .count())
                .containsExactlyInAnyOrder(3L, 3L, 4L);
    }

    @Test
    void readsAgreeWithASortedList() {
        var random = new Random(6);
        Map<String, Long> scores = new HashMap<>();
        IntStream.range(0, 1500).forEach(number -> scores.put("p" + number, random.nextLong(-40, 40)));
        here.submitAll(scores.entrySet().stream()
                        .map(score -> here.submission(score.getKey(), score.getValue()))
                        .toList())
                .expect(200);
        // All were reached at the same time, so ties go by id.
        List<String> model = scores.keySet().stream()
                .sorted(Comparator.<String, Long>comparing(scores::get)
                        .reversed()
                        .thenComparing(Comparator.naturalOrder()))
                .toList();

        assertThat(players(there)).isEqualTo(model);
        random.ints(25, 2, model.size() - 7).forEach(index -> {
            String player = model.get(index);
            long score = scores.get(player);
            assertThat(read("/entries?limit=7&offset=" + index).findValuesAsString("player"))
                    .isEqualTo(model.subList(index, index + 7));
            JsonNode around = read("/players/" + player + "?around=2");
            assertThat(around.at("/entry/rank").asInt()).isEqualTo(index + 1);
            assertThat(around.path("neighbours").findValuesAsString("player"))
                    .isEqualTo(model.subList(index - 2, index + 3));
            assertThat(read("/rank?score=" + score).path("rank").asLong())
                    .isEqualTo(1
                            + scores.values().stream()
                                    .filter(other -> other > score)
                                    .count());
        });
    }

    private JsonNode read(String rest) {
        return there.read(ALLTIME, rest).expect(200).json();
    }

    private void patch(String change) {
        here.api().patch(here.path(""), change).expect(200);
    }

    private static List<String> players(Board board) {
        return board.entries(ALLTIME).stream()
                .map(entry -> entry.path("player").asString())
                .toList();
    }
}
