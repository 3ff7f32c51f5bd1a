package leaderboard.api.group;

import static leaderboard.api.support.Replies.assertHas;
import static leaderboard.api.support.Replies.assertProblem;
import static leaderboard.api.support.Replies.texts;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import leaderboard.api.support.App;
import leaderboard.api.support.ServiceTest;
import leaderboard.api.support.TestBoard;
import leaderboard.service.group.Seating;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class LeagueTest extends ServiceTest {
    private static final List<String> TIERS = List.of("bronze", "silver", "gold");
    private static final int SIZE = 5;

    private static TestBoard league(int shards) {
        return TestBoard.create("""
   {'shards':%d,'groups':{'region':{}},'cadences':{'weekly':{'keep':'P8D','league':{'tiers':['bronze','silver','gold'],'size':5,'promote':2,'demote':2},
   'rewards':[{'name':'crown','toRank':1,'per':'league','tier':'silver'},{'name':'chest','toRank':1,'per':'league'}]}}}""".formatted(shards));
    }

    private static JsonNode seat(TestBoard board, String period, String player) {
        return board.read("/periods/" + period + "/players/" + player + "/league");
    }

    private static void nextWeek() {
        App.CLOCK.set(App.CLOCK.instant().plus(Duration.ofDays(7)));
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2})
    void weeksOfPlayMatchAModel(long seed) {
        Random random = new Random(seed);
        TestBoard board = league(2);
        Map<String, Integer> level = new HashMap<>();
        for (int week = 0; week < 6; week++) {
            Map<String, Integer> scores = new TreeMap<>();
            for (int n = 0; n < 40; n++) {
                String player = "p" + random.nextInt(30);
                int points = 1 + random.nextInt(1_000_000);
                scores.merge(player, points, Integer::sum);
                board.submit(Map.of(
                                "player", player, "score", points, "groups", Map.of("region", "r" + random.nextInt(2))))
                        .expect(200);
                switch (random.nextInt(30)) {
                    case 0 -> App.sweep();
                    case 1, 2 -> App.bean(Seating.class).sweep();
                    case 3 -> {
                        board.wipe();
                        board.post("/accept-loss").expect(204);
                    }
                    case 4 ->
                        board.put("/players/" + player + "/groups", "{'region':''}")
                                .expect(200);
                    default -> {}
                }
            }
            App.sweep();
            App.bean(Seating.class).sweep();
            Map<String, JsonNode> divisions = new HashMap<>();
            for (String player : scores.keySet()) {
                JsonNode seat = seat(board, "weekly", player);
                assertThat(seat.get("tier").asString()).isEqualTo(TIERS.get(level.getOrDefault(player, 0)));
                divisions.put(seat.get("division").asString(), seat);
            }
            assertThat(divisions.values().stream().flatMap(seat -> texts(seat.get("entries"), "player").stream()))
                    .containsExactlyInAnyOrderElementsOf(scores.keySet());
            assertThat(divisions.keySet().stream()
                            .filter(name -> divisions.get(name).get("entries").size() != SIZE)
                            .map(name -> name.substring(0, name.lastIndexOf('.'))))
                    .as("one division of each tier and shard is not full")
                    .doesNotHaveDuplicates();
            divisions.values().forEach(seat -> move(seat, scores, level));
            nextWeek();
        }
    }

    private static void move(JsonNode seat, Map<String, Integer> scores, Map<String, Integer> level) {
        List<String> players = texts(seat.get("entries"), "player");
        assertThat(players)
                .isSortedAccordingTo(Comparator.comparing(scores::get).reversed());
        int tier = TIERS.indexOf(seat.get("tier").asString());
        int n = players.size();
        assertHas(seat.at("/entries/0"), tier == 1 ? "{'reward':'crown'}" : "{'reward':'chest'}");
        for (int i = 0; i < n; i++) {
            int step = i < Math.ceil(2.0 * n / SIZE) ? 1 : n - i <= Math.floor(2.0 * n / SIZE) ? -1 : 0;
            int next = Math.clamp(tier + step, 0, 2);
            assertThat(seat.get("entries").get(i).get("outcome").asString())
                    .isEqualTo(List.of("demote", "stay", "promote").get(next - tier + 1));
            level.put(players.get(i), next);
        }
    }

    @Test
    void anEntryThatAVoidBringsBackIsSeated() {
        TestBoard board = league(1);
        board.patch("", "{'cadences':{'weekly':{'dropZeroScores':true}}}").expect(200);
        board.score("ada", 50);
        board.submit("{'player':'ada','score':-50,'id':'bug'}").expect(200);
        board.post("/trim").expect(200);
        board.post("/void", "{'player':'ada','ids':['bug']}").expect(200);
        assertHas(seat(board, "weekly", "ada"), "{'tier':'bronze','total':1}");
    }

    @Test
    void seatsWaitForTheWeekBeforeAndFollowItsAmendment() {
        TestBoard board = league(1);
        board.fill(5);
        String first = board.page("weekly").get("period").asString();
        nextWeek();
        board.score("p5", 1);
        assertThat(seat(board, "weekly", "p5")).hasToString("{\"pending\":true}");
        assertProblem(board.get("/periods/weekly/players/p1/league"), 404, "player-not-found");
        board.archive(first);
        App.bean(Seating.class).sweep();
        board.patch("", "{'cadences':{'weekly':{'league':{'promote':0}}}}").expect(200);

        board.post("/periods/" + first + "/amend", "{'disqualify':['p5','p4']}").expect(200);

        board.fill(4);
        App.bean(Seating.class).sweep();
        assertThat(Stream.of("p1", "p2", "p3", "p4", "p5")
                        .map(player -> seat(board, "weekly", player).get("tier").asString()))
                .containsExactly("bronze", "silver", "silver", "bronze", "silver");
        assertThat(board.select("player, outcome, next_tier", "league_standings", "ORDER BY position"))
                .containsExactly(
                        List.of("p3", "promote", "silver"),
                        List.of("p2", "promote", "silver"),
                        List.of("p1", "stay", "bronze"));
        board.post("/players/p3/erase").expect(204);
        board.score("p3", 1);
        assertHas(seat(board, "weekly", "p3"), "{'tier':'bronze'}");
    }
}
