package leaderboard.api.player;

import static java.nio.charset.StandardCharsets.UTF_8;
import static leaderboard.api.support.Replies.assertHas;
import static leaderboard.api.support.Replies.assertProblem;
import static leaderboard.api.support.Replies.texts;
import static leaderboard.testkit.ApiClient.encode;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import leaderboard.api.model.Line;
import leaderboard.api.support.App;
import leaderboard.api.support.ServiceTest;
import leaderboard.api.support.TestBoard;
import leaderboard.api.support.Threads;
import leaderboard.testkit.Reply;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class ModerationTest extends ServiceTest {
    @Test
    void aBanClosesTheGapAndItsLiftingRestoresTheEntries() {
        TestBoard board = TestBoard.create("{}");
        board.fill(3);
        board.submit("{'player':'p2','score':0,'operator':'set','metadata':{'a':1}}")
                .expect(200);
        board.score("p2", 2);
        JsonNode before = board.read("/periods/daily/entries?include=metadata");
        board.ban("p2");
        board.ban("p2");
        assertThat(texts(board.page("weekly").get("entries"), "rank")).containsExactly("1", "2");
        assertProblem(board.get("/periods/daily/players/p2"), 404, "player-not-found");
        assertThat(texts(board.read("/bans").get("bans"), "player")).containsExactly("p2");
        board.delete("/bans/p2").expect(204);
        assertThat((Object) board.read("/periods/daily/entries?include=metadata"))
                .isEqualTo(before);
    }

    @Test
    void bansArePagedAcrossShards() {
        TestBoard board = TestBoard.create("{}");
        List<String> players = IntStream.range(0, 17).mapToObj(n -> "é/" + n).toList();
        players.forEach(board::ban);
        JsonNode page = board.read("/bans?limit=5");
        List<String> listed = new ArrayList<>(texts(page.get("bans"), "player"));
        while (page.has("next")) {
            page = board.read("/bans?limit=5&cursor=" + encode(page.get("next").asString()));
            listed.addAll(texts(page.get("bans"), "player"));
        }
        assertThat(listed).containsExactlyInAnyOrderElementsOf(players);
    }

    @Test
    void aSealedPeriodIsBeyondBansAndRemovals() {
        TestBoard board = TestBoard.create("{}");
        board.fill(3);
        board.ban("p1");
        board.seal("alltime");
        board.delete("/bans/p1").expect(204);
        board.ban("p2");
        board.delete("/players/p3").expect(204);
        board.delete("/players/nobody").expect(204);
        assertThat(board.standings("daily")).containsExactly("p1=1");
        board.archive("alltime");
        assertThat(board.standings("alltime")).containsExactly("p3=3", "p2=2");
    }

    @Test
    void erasureReachesRedisTheArchiveAndEveryCache() {
        TestBoard board = TestBoard.create("{'topCacheFor':'P1D'}");
        board.fill(3);
        board.submit("{'player':'secret-id','score':2,'id':'m','metadata':{'m':'secret'},'profile':{'p':'secret'}}")
                .expect(200);
        board.archive("alltime");
        List<String> reads = Stream.of(
                        "alltime/entries?",
                        "daily/entries?",
                        "alltime/entries?offset=1&",
                        "alltime/players/p1?around=3&")
                .map(read -> "/periods/" + read + "include=profile,metadata")
                .toList();
        reads.forEach(read -> assertThat(board.get(read).body()).contains("secret-id"));
        board.read("/periods/alltime/players/secret-id");

        board.post("/players/secret-id/erase").expect(204);

        reads.forEach(read -> assertThat(board.read(read).toString()).doesNotContain("secret"));
        assertProblem(board.get("/periods/alltime/players/secret-id"), 404, "player-not-found");
        assertHas(board.read("/players/secret-id/history"), "{'periods':[]}");
        assertHas(board.read("/periods/alltime/players/p1").get("entry"), "{'rank':4}");
        assertHas(board.read("/periods/daily/players/p1").get("entry"), "{'rank':3}");
        assertThat(App.DATABASE.sql("SELECT * FROM standing").toString()).doesNotContain("secret");
        assertThat(board.redisKeys())
                .noneMatch(key -> new String(App.REDIS.getBucket(key).dump(), UTF_8).contains("secret"));
    }

    @Test
    void erasureReachesAPeriodThatIsBeingCopied() {
        TestBoard board = TestBoard.create("{}");
        board.fill(3);
        board.seal("alltime");
        CompletableFuture<Reply> erasure =
                CompletableFuture.supplyAsync(() -> board.post("/players/p2/erase"), Thread::startVirtualThread);
        await().until(() -> board.standings("daily").size() == 2);
        board.archive("alltime");
        erasure.join().expect(204);
        assertThat(board.standings("alltime"))
                .hasSize(3)
                .startsWith("p3=3")
                .endsWith("p1=1")
                .doesNotContain("p2=2");
    }

    @Test
    void erasedRowsKeepTheirPlaceAmongTies() {
        TestBoard board = TestBoard.create("{}");
        List<String> players = List.of("A", "B", "m", "x", "y", "z");
        board.submitAll(players.stream()
                .map(player -> Map.of(
                        "player", player, "score", 1, "at", App.CLOCK.instant().toString()))
                .toList());
        board.archive("alltime");
        board.post("/players/A/erase").expect(204);
        board.post("/players/y/erase").expect(204);
        JsonNode page = board.read("/periods/alltime/entries?limit=1");
        List<Line> walked = new ArrayList<>(Line.all(page.get("entries")));
        while (page.has("next") && walked.size() < 10) {
            page = board.read("/periods/alltime/entries?limit=1&cursor="
                    + encode(page.get("next").asString()));
            walked.addAll(Line.all(page.get("entries")));
        }
        assertThat(walked).map(Line::rank).containsExactly(1L, 2L, 3L, 4L, 5L, 6L);
        for (String player : List.of("B", "m", "x", "z")) {
            JsonNode reply = board.read("/periods/alltime/players/" + player + "?around=3");
            assertThat(reply.at("/entry/rank").intValue()).isEqualTo(players.indexOf(player) + 1);
            assertThat(Line.all(reply.get("neighbours"))).isEqualTo(walked);
        }
    }

    @Test
    void aCursorSurvivesTheErasureOfThePlayerItStoppedAt() {
        TestBoard board = TestBoard.create("{}");
        board.submitAll(Stream.of("A", "B", "m", "x", "y")
                .map(player -> Map.of(
                        "player", player, "score", 1, "at", App.CLOCK.instant().toString()))
                .toList());
        board.archive("alltime");
        JsonNode middle = board.read("/periods/alltime/entries?offset=2&limit=1");
        board.post("/players/m/erase").expect(204);
        Map.of("next", List.of("x", "y"), "previous", List.of("A", "B"))
                .forEach((cursor, players) -> assertThat(texts(
                                board.read("/periods/alltime/entries?cursor="
                                                + encode(middle.get(cursor).asString()))
                                        .get("entries"),
                                "player"))
                        .isEqualTo(players));
    }

    @Test
    void erasuresThatRaceAllSucceed() {
        TestBoard racing = TestBoard.create("{'cadences':{'alltime':{}}}");
        racing.fill(32);
        racing.archive("alltime");
        racing.page("alltime");
        Threads.race(
                32,
                thread -> racing.post("/players/p" + (thread + 1) + "/erase").expect(204));
        assertThat(racing.standings("alltime")).hasSize(32).allMatch(line -> line.startsWith("erased-"));
    }

    @Test
    void aBanOutlivesErasureButTheEntriesDoNot() {
        TestBoard board = TestBoard.create("{}");
        board.fill(1);
        board.ban("p1");
        board.post("/players/p1/erase").expect(204);
        assertProblem(board.submit("{'player':'p1','score':1}"), 403, "player-banned");
        board.delete("/bans/p1").expect(204);
        assertThat(board.standings("alltime")).isEmpty();
    }
}
