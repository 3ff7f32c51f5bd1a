package leaderboard.api.player;

import static leaderboard.api.support.Replies.assertHas;
import static leaderboard.api.support.Replies.assertProblem;
import static leaderboard.api.support.Replies.json;
import static leaderboard.api.support.Replies.texts;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import leaderboard.api.support.App;
import leaderboard.api.support.ServiceTest;
import leaderboard.api.support.TestBoard;
import leaderboard.core.board.Ban;
import leaderboard.core.value.PlayerId;
import leaderboard.service.board.Boards;
import leaderboard.service.journal.JournalJobs;
import leaderboard.service.player.Bans;
import leaderboard.testkit.ApiClient;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.redisson.api.RScript;
import org.redisson.client.codec.StringCodec;
import tools.jackson.databind.JsonNode;

class GamesTest extends ServiceTest {
    private String game;
    private TestBoard one;
    private TestBoard two;

    @BeforeEach
    void createTwoBoards() {
        game = "/v1/games/g" + year;
        one = inGame("game1");
        two = inGame("other");
        Stream.of(one, two).forEach(board -> board.fill(3));
    }

    private TestBoard inGame(String prefix) {
        TestBoard board = TestBoard.unused(prefix);
        board.put("", "{'shards':2,'game':'g" + year + "'}").expect(201);
        return board;
    }

    @Test
    void aLimitedKeyNeitherEntersAnothersGameNorLeavesItsOwn() {
        ApiClient limited = App.ANONYMOUS.withKey("admin-game1-key");
        two.patch("", "{'game':'h" + year + "'}").expect(200);
        String fresh = "/v1/boards/" + TestBoard.unused("game1").name();
        assertProblem(limited.put(fresh, Map.of("game", "h" + year)), 403, "forbidden");
        assertProblem(limited.put("/v1/boards/" + one.name() + "?apply=true", Map.of()), 403, "forbidden");
        limited.put(fresh, Map.of("game", "g" + year)).expect(201);
    }

    @Test
    void aNewBoardWaitsForItsLostGameToBeRebuilt() {
        App.ADMIN.put(game + "/bans/p1").expect(200);
        App.REDIS.getKeys().deleteByPattern("*:game:g" + year + ":*");
        CompletableFuture<TestBoard> created = CompletableFuture.supplyAsync(() -> inGame("late"));
        await().until(() -> {
            App.bean(JournalJobs.class).recoverLost();
            return created.isDone();
        });
        assertProblem(created.join().submit("{'player':'p1','score':1}"), 403, "player-banned");
    }

    @Test
    void aBanCoversEveryBoardThatIsOrComesInTheGame() {
        two.ban("p1");
        JsonNode ban = App.ADMIN
                .put(game + "/bans/p1", Map.of("reason", "aimbot"))
                .expect(200)
                .json();
        assertHas(ban, "{'reason':'aimbot','by':'admin'}");
        assertThat(ban.get("entries")).hasSize(8);
        TestBoard moved = TestBoard.create("{}");
        moved.fill(3);
        moved.patch("", "{'game':'g" + year + "'}").expect(200);
        one.wipe();
        one.post("/accept-loss").expect(204);
        for (TestBoard board : List.of(one, moved, inGame("later"))) {
            assertProblem(board.submit("{'player':'p1','score':1}"), 403, "player-banned");
            assertThat(board.standings("alltime")).doesNotContain("p1=1");
        }
        assertProblem(one.delete("/bans/p1"), 409, "board-conflict");

        moved.patch("", "{'game':'default'}").expect(200);
        assertThat(moved.standings("alltime")).contains("p1=1");
        App.ADMIN.delete(game + "/bans/p1").expect(204);
        assertThat(one.standings("alltime")).contains("p1=1");
        assertThat(two.standings("alltime")).doesNotContain("p1=1");
    }

    @Test
    void aBanThatACrashCutShortReachesTheBoards() {
        App.bean(Boards.class)
                .run(
                        "game:g" + year,
                        live -> live.bans()
                                .begin(Ban.Scope.BOARD, Map.of(PlayerId.parse("p3"), Optional.of(Ban.UNEXPLAINED))));
        App.bean(Bans.class).schedule("game:g" + year);
        moveTo("03-10T12:01:00");

        App.bean(Bans.class).review();

        assertThat(two.standings("alltime")).containsExactly("p2=2", "p1=1");
    }

    @Test
    void bansEndByThemselvesEvenAfterARebuild() {
        String until = dated("{'until':'YYYY-03-10T13:00:00Z'}");
        App.ADMIN.put(game + "/bans/p1", json(until)).expect(200);
        one.put("/bans/p2", until).expect(200);
        assertThat(one.put("/bans/typo", "{}").json().get("entries")).isEmpty();
        one.wipe();
        one.post("/accept-loss").expect(204);
        App.bean(Bans.class).review();
        assertHas(one.read("/bans"), "{'total':3}");

        moveTo("03-10T13:00:00");
        App.bean(Bans.class).review();

        assertThat(one.standings("alltime")).hasSize(3);
        one.get("/bans/p2").expect(404);
        assertThat(texts(one.read("/bans").get("bans"), "player")).containsExactly("typo");
    }

    @Test
    void profilesAreSharedAndFoundByNickname() {
        Map.of("p1", "Straße_1", "p2", "Strasse%")
                .forEach((player, name) -> App.ADMIN
                        .put(game + "/players/" + player + "/profile", Map.of("nickname", name))
                        .expect(200));
        two.put("/players/p1/profile", "{'nickname':'Own'}").expect(200);

        assertThat(one.read("/periods/alltime/players/p1?include=profile")
                        .at("/entry/profile/nickname")
                        .asString())
                .isEqualTo("Straße_1");
        assertThat(two.read("/players/p1/profile").get("nickname").asString()).isEqualTo("Own");
        assertThat(search(App.ADMIN, "own")).containsExactly("p1");
        assertThat(search(App.ADMIN, "STRASSE")).containsExactly("p2", "p1");
        assertThat(search(App.ADMIN, "strasse_")).containsExactly("p1");
        assertThat(App.ADMIN.get(game + "/players/p1").json().get("boards")).hasSize(2);

        ApiClient scoped = App.ANONYMOUS.withKey("admin-game1-key");
        assertThat(search(scoped, "own")).isEmpty();
        assertThat(texts(scoped.get(game + "/players/p1").json().get("boards"), "board"))
                .containsExactly(one.name());
        scoped.get(game + "/players/p1?boards=" + two.name()).expect(403);
        one.delete("?force=true").expect(204);
        scoped.get(game + "/players/p1/profile").expect(404);
    }

    private List<String> search(ApiClient client, String prefix) {
        return texts(
                client.get(game + "/players?nickname=" + ApiClient.encode(prefix))
                        .expect(200)
                        .json()
                        .get("players"),
                "player");
    }

    @Test
    void anErasureLeavesTheIdNowhere() {
        String id = "forget-me";
        App.ADMIN
                .put(game + "/players/" + id + "/profile", Map.of("nickname", id))
                .expect(200);
        App.ADMIN.put(game + "/bans/" + id, Map.of("reason", id)).expect(200);
        App.ADMIN.delete(game + "/bans/" + id).expect(204);
        one.submit(Map.of("player", id, "score", 9, "id", id + "-1", "profile", Map.of("nickname", id)))
                .expect(200);
        one.score(id, 9);
        one.post("/snapshot").expect(200);
        one.archive("alltime");
        one.post("/periods/alltime/amend", Map.of("disqualify", List.of(id))).expect(200);
        one.post("/void", Map.of("player", id, "ids", List.of(id + "-1"))).expect(200);

        assertHas(App.ADMIN.post(game + "/players/" + id + "/erase").expect(200).json(), "{'boards':1}");

        await().untilAsserted(() -> assertThat(App.REDIS
                        .getScript(StringCodec.INSTANCE)
                        .<List<String>>eval(RScript.Mode.READ_ONLY, """
                local reads, found = {hash = {'HGETALL'}, zset = {'ZRANGE', 0, -1}, stream = {'XRANGE', '-', '+'}, string = {'GET'}}, {}
                for _, key in ipairs(redis.call('KEYS', '*')) do
                  local read = reads[redis.call('TYPE', key).ok]
                  if cjson.encode(redis.call(read[1], key, unpack(read, 2))):find(ARGV[1], 1, true) then found[#found + 1] = key end
                end
                return found""", RScript.ReturnType.LIST, List.of(), id))
                .isEmpty());
        for (List<String> column : App.DATABASE.sql(
                "SELECT table_name, column_name FROM information_schema.columns WHERE table_schema = DATABASE()")) {
            assertThat(App.DATABASE.sql("SELECT 1 FROM `%s` WHERE CAST(`%s` AS BINARY) LIKE '%%%s%%'"
                            .formatted(column.getFirst(), column.getLast(), id)))
                    .as(column.toString())
                    .isEmpty();
        }
    }

    @Test
    void aBanOutlastsAnErasureAndARebuild() {
        one.ban("p1");
        one.post("/snapshot").expect(200);
        one.post("/players/p1/erase").expect(204);
        one.wipe();
        one.post("/accept-loss").expect(204);
        assertProblem(one.submit("{'player':'p1','score':1}"), 403, "player-banned");
    }
}
