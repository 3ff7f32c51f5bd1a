package leaderboard.e2e.fault;

import static leaderboard.e2e.fault.Board.ALLTIME;
import static leaderboard.e2e.fault.Instances.eventually;
import static leaderboard.e2e.fault.Instances.inBackground;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import leaderboard.testkit.Proxy;
import leaderboard.testkit.RedisServer;
import leaderboard.testkit.Reply;
import leaderboard.testkit.Servers;
import leaderboard.testkit.Service;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** One Redis that answers late, not at all, or without what it was given. */
class RedisFaultTest {
    @AutoClose
    private static RedisServer redis;

    @AutoClose
    private static Proxy proxy;

    @AutoClose
    private static Service service;

    private final Board board = Board.create(service.client());

    @BeforeAll
    static void start() {
        redis = RedisServer.start();
        proxy = new Proxy(redis);
        Map<String, String> settings = Instances.settings(proxy.through(redis.url()), Servers.newDatabase());
        settings.put("LEADERBOARD_REDIS_TIMEOUT", "PT3S");
        service = Instances.start(settings);
    }

    @Test
    void flushedScriptsFailNoRequest() {
        try (Load load = Load.on(board)) {
            for (int i = 0; i < 3; i++) {
                redis.command("SCRIPT", "FLUSH");
                board.top(ALLTIME).expect(200);
                load.awaitSteady();
            }
            load.verify();
            assertThat(load.failures()).isEmpty();
        }
    }

    @ParameterizedTest(name = "cut: {0}, with an id: {1}")
    @CsvSource({"false,false", "false,true", "true,false", "true,true"})
    void aScoreWhoseReplyIsLateOrCutCountsOnce(boolean cut, boolean withId) {
        Map<String, Object> submission = board.submission("unanswered", 7);
        if (withId) {
            submission.put("id", "match-1");
        }
        try (Load load = Load.on(board)) {
            try (Proxy.Trap trap = proxy.holdReplyTo("unanswered")) {
                var reply = inBackground(() -> board.submit(submission));
                trap.awaitReply();
                if (cut) {
                    trap.cut();
                }
                assertThat(reply.join().expect(504).code()).isEqualTo("outcome-unknown");
            }
            load.verify();
        }
        if (withId) {
            assertThat(board.submit(submission)
                            .expect(200)
                            .json()
                            .path("duplicate")
                            .asBoolean())
                    .isTrue();
        }
        assertThat(board.periods()).allMatch(period -> board.score(period, "unanswered") == 7);
    }

    @Test
    void aFullRedisRefusesScoresButIsStillReadAndArchived() {
        board.fill(100);
        try (Load load = Load.on(board)) {
            redis.command("CONFIG", "SET", "maxmemory", "1");
            try {
                load.awaitFailure("unavailable");
                Reply refused = board.submit("late", 1).expect(503);
                assertThat(refused.body()).contains("maxmemory");
                assertThat(refused.header("Retry-After")).isNotEmpty();
                // What frees memory must work without any, also with no script loaded.
                redis.command("SCRIPT", "FLUSH");
                board.assertRanksFillers(100);
                board.close(ALLTIME).expect(202);
                board.awaitArchived(ALLTIME);
                eventually().until(() -> keys("alltime:*").isEmpty());
                Board other = Board.create(service.client());
                other.api().delete(other.path("?force=true")).expect(204);
            } finally {
                redis.command("CONFIG", "SET", "maxmemory", "0");
            }
            load.verify();
            assertThat(load.failures()).containsExactly("unavailable");
        }
    }

    @ParameterizedTest(name = "by a restart: {0}")
    @ValueSource(booleans = {false, true})
    void anEmptiedRedisIsRebuilt(boolean byRestart) {
        board.fill(100);
        try (Load load = Load.on(board)) {

            if (byRestart) {
                redis.wipe();
            } else {
                redis.command("FLUSHALL");
            }
            load.verify();
        }
        board.assertRebuilt(1);
        board.assertRanksFillers(100);
    }

    @Test
    void aDeletedSortedSetIsRebuilt() {
        board.fill(100);
        try (Load load = Load.on(board)) {
            assertThat(redis.command("DEL", keys("alltime:rank_shard_3"))).isEqualTo("1");
            eventually()
                    .until(() -> board.top(ALLTIME).status() == 200
                            && !board.eventTypes().isEmpty());
            load.verify();
        }
        board.assertRebuilt(1);
        board.assertRanksFillers(100);
    }

    private String keys(String pattern) {
        return redis.command("KEYS", "*:" + board.name() + ":*:" + pattern);
    }
}
