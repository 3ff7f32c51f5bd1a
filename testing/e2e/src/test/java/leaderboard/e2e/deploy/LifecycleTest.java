package leaderboard.e2e.deploy;

import static leaderboard.e2e.fault.Board.ALLTIME;
import static leaderboard.e2e.fault.Instances.eventually;
import static leaderboard.e2e.fault.Instances.inBackground;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.UncheckedIOException;
import java.net.ConnectException;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import leaderboard.e2e.fault.Board;
import leaderboard.e2e.fault.Instances;
import leaderboard.e2e.fault.Load;
import leaderboard.testkit.ApiClient;
import leaderboard.testkit.Database;
import leaderboard.testkit.MySqlServer;
import leaderboard.testkit.Proxy;
import leaderboard.testkit.RedisServer;
import leaderboard.testkit.Reply;
import leaderboard.testkit.Service;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** What an orchestrator relies on: the probes and SIGTERM. */
class LifecycleTest {
    @AutoClose
    private static RedisServer redis;

    @AutoClose
    private static MySqlServer mysql;

    @AutoClose
    private static Service service;

    private static Database database;

    private final Board board = Board.create(service.client());

    @BeforeAll
    static void start() {
        redis = RedisServer.start();
        mysql = MySqlServer.start();
        database = mysql.newDatabase();
        service = Instances.start(Instances.settings(redis.url(), database));
    }

    @Test
    void shutdownFinishesWhatWasAccepted() {
        try (Proxy proxy = new Proxy(redis);
                Service leaving = startPatient(proxy);
                Load load = Load.on(board, board.on(leaving.client()))) {
            CompletableFuture<Reply> accepted;
            CompletableFuture<Integer> exit;
            try (Proxy.Trap trap = proxy.holdReplyTo("accepted")) {
                accepted = inBackground(() -> board.on(leaving.client()).submit("accepted", 7));
                trap.awaitReply();
                exit = inBackground(leaving::terminate);
                eventually().until(() -> hasStoppedListening(leaving));
                assertThat(leaving.isAlive()).isTrue();
            }
            accepted.join().expect(200);
            assertThat(exit.join()).as("the status for SIGTERM").isEqualTo(128 + 15);
            load.close();
            load.verify();
            assertThat(load.failures()).doesNotContain("outcome-unknown");
        }
        assertThat(board.score(ALLTIME, "accepted")).isEqualTo(7);
    }

    @Test
    void withRedisDownItIsAliveButNotReady() {
        redis.kill();
        try {
            assertThat(probe("readiness")).isEqualTo(503);
            assertThat(probe("liveness")).isEqualTo(200);
            assertThat(board.top(ALLTIME).expect(503).header("Retry-After")).isNotEmpty();
        } finally {
            redis.restart();
        }
        service.awaitReady();
        eventually().untilAsserted(() -> board.submit("ada", 1).expect(200));
    }

    @Test
    void withMySqlDownLiveTrafficGoesOn() {
        String month = board.periods().get(1);
        Board untouched = Board.create(service.client());
        try (Load load = Load.on(board)) {
            mysql.kill();
            try {
                assertThat(probe("readiness")).isEqualTo(200);
                assertThat(probe("liveness")).isEqualTo(200);
                untouched.submit("ada", 3).expect(200);
                assertThat(untouched.score(ALLTIME, "ada")).isEqualTo(3);
                untouched.read(ALLTIME, "/players/nobody").expect(404);
                untouched.api().get(untouched.path("/players/ada")).expect(200);
                board.api().get("/v1/boards/no-such-board").expect(404);
                board.close(month).expect(202);
                assertThat(board.summary(month).path("state").asString()).isEqualTo("sealed");

                assertThat(board.api()
                                .patch(board.path(""), "{\"minScore\": 0}")
                                .expect(503)
                                .code())
                        .isEqualTo("unavailable");
                board.api().get("/v1/events").expect(503);
                load.awaitSteady();
            } finally {
                mysql.restart();
            }
            board.awaitArchived(month);
            load.verify();
            assertThat(load.failures()).isEmpty();
        }
    }

    private static int probe(String name) {
        return ApiClient.of(service.url()).get("/actuator/health/" + name).status();
    }

    private static Service startPatient(Proxy proxy) {
        Map<String, String> settings = Instances.settings(proxy.through(redis.url()), database);
        settings.put("LEADERBOARD_REDIS_TIMEOUT", "PT1M");
        return Instances.start(settings);
    }

    private static boolean hasStoppedListening(Service instance) {
        try {
            return ApiClient.of(instance.url())
                            .withTimeout(Duration.ofSeconds(2))
                            .get("/actuator/health/liveness")
                            .status()
                    != 200;
        } catch (UncheckedIOException refused) {
            return refused.getCause() instanceof ConnectException;
        }
    }
}
