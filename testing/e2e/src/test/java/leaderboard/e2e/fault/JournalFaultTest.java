package leaderboard.e2e.fault;

import static leaderboard.e2e.fault.Board.ALLTIME;
import static leaderboard.e2e.fault.Instances.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import leaderboard.testkit.Database;
import leaderboard.testkit.MySqlServer;
import leaderboard.testkit.RedisServer;
import leaderboard.testkit.Service;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Two instances on a Redis that goes back in time, with crashes and a MySQL that goes away. */
class JournalFaultTest {
    @AutoClose
    private static RedisServer redis;

    @AutoClose
    private static MySqlServer mysql;

    @AutoClose
    private static Service first;

    @AutoClose
    private static Service second;

    private static Database database;

    private final Board board = Board.create(first.client());

    @BeforeAll
    static void start() {
        redis = RedisServer.start();
        mysql = MySqlServer.start();
        database = mysql.newDatabase();
        Map<String, String> settings = Instances.settings(redis.url(), database);
        settings.put("LEADERBOARD_JOURNAL_MAX_BACKLOG", "4MB");
        first = Instances.start(settings);
        second = Instances.start(settings);
    }

    @AfterEach
    void deleteBoard() {
        eventually()
                .untilAsserted(
                        () -> board.api().delete(board.path("?force=true")).expect(204));
    }

    @Test
    void aRestartOnAnOlderFileLosesNoScoreOrBanAndNeverShowsTheOlderRanking() {
        board.fill(50);
        try (Load load = Load.on(board, board.on(second.client()))) {
            redis.command("CONFIG", "SET", "appendonly", "no");
            board.api().put(board.path("/bans/" + Board.filler(50))).expect(200);
            load.awaitSteady();
            redis.restart();
            eventually().until(() -> {
                int status = board.read(ALLTIME, "/players/" + Board.filler(50)).status();
                assertThat(status).isIn(404, 503);
                return status == 404;
            });
            load.verify();
        }
        assertThat(board.eventTypes()).containsExactly("board.rebuilt");
        board.assertWhole();
        board.assertRanksFillers(49);
    }

    @Test
    void aCrashOfEverythingNeedsNoRebuild() {
        try (Load load = Load.on(board, board.on(second.client()))) {
            Stream.of(first, second).forEach(Service::kill);
            redis.restart();
            Stream.of(first, second).forEach(Service::restart);
            load.verify();
        }
        board.assertWhole();
        assertThat(board.eventTypes()).isEmpty();
    }

    @Test
    void aLossTogetherWithAnInstanceIsReported() {
        board.fill(50);
        board.assertWhole();
        second.kill();
        redis.command("FLUSHALL");
        eventually().untilAsserted(() -> assertThat(board.eventTypes()).containsExactly("board.rebuilt", "data.lost"));
        eventually()
                .untilAsserted(() -> assertThat(
                                board.summary(ALLTIME).path("incomplete").asBoolean())
                        .isTrue());
        board.assertRanksFillers(50);
        second.restart();
    }

    @Test
    void aRebuildThatCrashesIsDoneAgain() throws SQLException {
        board.fill(50);
        board.api().post(board.path("/snapshot")).expect(200);
        try (Connection connection = database.connect();
                Statement blocker = connection.createStatement()) {
            blocker.execute("LOCK TABLES snapshot_block WRITE");
            redis.command("FLUSHALL");
            eventually()
                    .until(() -> board.api().get(board.path("/stats")).json().has("rebuild"));
            Stream.of(first, second).forEach(Service::kill);
        }
        Stream.of(first, second).forEach(Service::restart);
        board.assertRebuilt(1);
        board.assertRanksFillers(50);
        eventually()
                .until(() -> redis.command("KEYS", "*:" + board.name() + ":*:record_0")
                                .lines()
                                .count()
                        == 1);
    }

    @Test
    void withMySqlAwayTheBacklogIsBoundedAndThenStored() {
        board.fill(1);
        mysql.kill();
        long taken = 0;
        try {
            List<Map<String, Object>> batch = Stream.generate(() -> board.submission("busy", 1))
                    .limit(5000)
                    .toList();
            while (board.submit("busy", 1).status() == 200) {
                taken += 1
                        + batch.size()
                        - board.submitAll(batch)
                                .expect(200)
                                .json()
                                .path("failed")
                                .asInt();
                assertThat(taken).isLessThan(100_000);
            }
            assertThat(board.submit("busy", 1).expect(503).body()).contains("MySQL");
            assertThat(board.read(ALLTIME, "/entries?include=movement")
                            .expect(200)
                            .body())
                    .doesNotContain("movement");
        } finally {
            mysql.restart();
        }
        String rows = "SELECT COUNT(*) FROM submissions WHERE player = 'busy' AND board = '" + board.name() + "'";
        List<List<String>> expected = List.of(List.of(Long.toString(taken)));
        eventually().untilAsserted(() -> assertThat(database.sql(rows)).isEqualTo(expected));
        eventually().untilAsserted(() -> board.submit("busy", 1).expect(200));
        board.assertWhole();
    }

    @Test
    void aChangeOfShardsIsRefusedWhenRedisLacksTheRoom() {
        board.fill(1000);
        redis.command("CONFIG", "SET", "maxmemory", "1");
        try {
            assertThat(board.api()
                            .patch(board.path(""), "{\"shards\": 3}")
                            .expect(409)
                            .body())
                    .contains("maxmemory");
        } finally {
            redis.command("CONFIG", "SET", "maxmemory", "0");
        }
    }

    @Test
    void aSeededMixOfFaultsLosesAndDoublesNothing() {
        Random random = new Random(2);
        try (Load load = Load.on(board, board.on(second.client()))) {
            List<Runnable> faults = new ArrayList<>(List.of(
                    () -> redis.command("FLUSHALL"),
                    redis::wipe,
                    () -> {
                        redis.command("CONFIG", "SET", "appendonly", "no");
                        load.awaitSteady();
                        redis.restart();
                    },
                    () -> {
                        second.kill();
                        second.restart();
                    },
                    () -> reshard(1 + random.nextInt(9)),
                    () -> reshard(11 + random.nextInt(9)),
                    () -> eventually()
                            .untilAsserted(() ->
                                    board.api().post(board.path("/snapshot")).expect(200)),
                    () -> eventually()
                            .untilAsserted(
                                    () -> board.close(board.periods().getLast()).expect(202))));
            Collections.shuffle(faults, random);
            for (Runnable fault : faults) {
                fault.run();
                load.awaitSteady();
            }
            load.verify();
        }
        board.assertRebuilt(5);
    }

    private void reshard(int shards) {
        board.api().patch(board.path(""), "{\"shards\": " + shards + "}").expect(200);
        eventually()
                .until(() -> board.api()
                                .get(board.path("/stats"))
                                .json()
                                .path("shards")
                                .asInt()
                        == shards);
    }
}
