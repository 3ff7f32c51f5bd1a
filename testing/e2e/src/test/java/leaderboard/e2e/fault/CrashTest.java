package leaderboard.e2e.fault;

import static java.util.stream.Collectors.joining;
import static leaderboard.e2e.fault.Board.ALLTIME;
import static leaderboard.e2e.fault.Instances.eventually;
import static leaderboard.e2e.fault.Instances.inBackground;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import leaderboard.testkit.Database;
import leaderboard.testkit.MySqlServer;
import leaderboard.testkit.Proxy;
import leaderboard.testkit.RedisServer;
import leaderboard.testkit.Reply;
import leaderboard.testkit.ServerProcess;
import leaderboard.testkit.Service;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.JsonNode;

/** Kills each process in the middle of each long operation. A held reply keeps the operation there until the kill. */
class CrashTest {
    private static final int FILLERS = 10_000;

    @AutoClose
    private static RedisServer redis;

    @AutoClose
    private static MySqlServer mysql;

    @AutoClose
    private static Proxy redisProxy;

    @AutoClose
    private static Proxy mysqlProxy;

    @AutoClose
    private static Service service;

    private static Database database;

    private Board board;

    enum Victim {
        SERVICE,
        REDIS,
        MYSQL;

        ServerProcess process() {
            return switch (this) {
                case SERVICE -> service;
                case REDIS -> redis;
                case MYSQL -> mysql;
            };
        }
    }

    @BeforeAll
    static void start() {
        redis = RedisServer.start();
        mysql = MySqlServer.start();
        redisProxy = new Proxy(redis);
        mysqlProxy = new Proxy(mysql);
        database = mysql.newDatabase();
        Map<String, String> settings = Instances.settings(redisProxy.through(redis.url()), database);
        settings.put("SPRING_DATASOURCE_URL", mysqlProxy.through(database.url()));
        service = Instances.start(settings);
    }

    @BeforeEach
    void createBoard() {
        // The pool may still be replacing the connections to a killed MySQL.
        eventually().untilAsserted(() -> board = Board.create(service.client()));
    }

    @ParameterizedTest
    @EnumSource
    void duringAnArchive(Victim victim) {
        try (Load load = Load.on(board)) {
            try (Proxy.Trap trap = archiveInPart()) {
                crash(victim, trap, mysql);
            }
            board.awaitArchived(ALLTIME);
            load.verify();
        }
        assertOneWholeArchive();
    }

    @Test
    void anArchiverFrozenPastItsLeaseHarmsNothing() {
        try (Service rival = Instances.start(Instances.settings(redis.url(), database))) {
            // Kept from the period until the first instance has it.
            rival.freeze();
            try (Load load = Load.on(board)) {
                try (Proxy.Trap _ = archiveInPart()) {
                    rival.thaw();
                    service.freeze();
                }
                try {
                    board.on(rival.client()).awaitArchived(ALLTIME);
                    assertThat(rival.log()).contains("Archived alltime of " + board.name());
                } finally {
                    service.thaw();
                }
                eventually().until(() -> service.log().contains("archive alltime of " + board.name() + " failed"));
                load.verify();
            }
        }
        assertOneWholeArchive();
    }

    @ParameterizedTest
    @EnumSource
    void duringATrim(Victim victim) {
        board.fill(FILLERS);
        board.api()
                .patch(board.path(""), "{\"cadences\": {\"alltime\": {\"maxRanked\": 2000}}}")
                .expect(200);
        Supplier<Reply> trim = () -> board.api().post(board.path("/trim"));
        try (Load load = Load.on(board)) {
            // The service now has to send each script's text, by which the trap knows the step that cuts a tail.
            redis.command("SCRIPT", "FLUSH");
            try (Proxy.Trap trap = redisProxy.holdReplyTo("ZREMRANGEBYRANK")) {
                var first = begin(trim, trap);
                assertThat(stored("ZCARD", "rank_shard")).isBetween(2001L, stored("HLEN", "players") - 100);
                crash(victim, trap, redis);
                first.join();
            }
            load.verify();
        }
        // A trim that was left half done makes no rank wrong.
        int writers = board.summary(ALLTIME).path("total").asInt() - FILLERS;
        board.assertRanksFillers(board.summary(ALLTIME).path("ranked").asInt() - writers);
        trim.get().expect(200);
        board.assertRanksFillers(2000 - writers);
        assertThat(board.score(ALLTIME, Board.filler(FILLERS))).isEqualTo(-FILLERS);
    }

    @ParameterizedTest
    @EnumSource
    void duringAnImport(Victim victim) {
        String file = IntStream.rangeClosed(1, FILLERS)
                .mapToObj(number -> Board.filler(number) + "," + -number)
                .collect(joining("\n", "player,score\n", "\n"));
        Supplier<Reply> send = () -> board.api()
                .withHeader("Content-Type", "text/csv")
                .post(board.path("/imports?operator=increment&cadences=alltime"), file);
        try (Load load = Load.on(board)) {
            try (Proxy.Trap trap = redisProxy.holdReplyTo(Board.filler(1000))) {
                var first = begin(send, trap);
                assertThat(stored("HLEN", "players")).isBetween(400L, FILLERS - 1L);
                crash(victim, trap, redis);
                first.join();
            }
            load.awaitSteady();
            assertThat(send.get().expect(200).json().path("rows").asInt()).isEqualTo(FILLERS);
            load.verify();
        }
        board.assertRanksFillers(FILLERS);
    }

    /** Returns with some rows in MySQL, none of them visible. */
    private Proxy.Trap archiveInPart() {
        board.fill(FILLERS);
        Proxy.Trap trap = mysqlProxy.holdReplyTo("INSERT INTO standing");
        board.close(ALLTIME).expect(202);
        trap.awaitReply();
        assertThat(count("standing s JOIN period p USING (attempt) WHERE p.archived_at IS NULL"))
                .isPositive();
        assertThat(count("standings WHERE board = '" + board.name() + "'")).isZero();
        assertThat(board.events()).isEmpty();
        assertThat(board.summary(ALLTIME).path("state").asString()).isEqualTo("sealed");
        return trap;
    }

    private void assertOneWholeArchive() {
        board.assertRanksFillers(FILLERS);
        List<JsonNode> entries = board.entries(ALLTIME);
        assertThat(database.sql("SELECT player FROM standings WHERE board = '" + board.name() + "' ORDER BY position"))
                .isEqualTo(entries.stream()
                        .map(entry -> List.of(entry.path("player").asString()))
                        .toList());
        assertThat(board.events()).map(event -> event.path("total").asInt()).containsExactly(entries.size());
        eventually().alias("failed attempts leave no rows").until(() -> count("standing") == count("standings"));
        eventually().alias("the period leaves Redis").until(() -> stored("HLEN", "players") == 0);
    }

    /** Returns when the call is caught in the trap. How it ends is left open. */
    private static CompletableFuture<?> begin(Supplier<Reply> call, Proxy.Trap trap) {
        var ended = inBackground(call).handle((_, _) -> true);
        trap.awaitReply();
        return ended;
    }

    /** @param answering the server whose reply is held, which is lost if that server dies */
    private static void crash(Victim victim, Proxy.Trap trap, ServerProcess answering) {
        victim.process().kill();
        if (victim.process().equals(answering)) {
            trap.cut();
        }
        trap.close();
        victim.process().restart();
    }

    private static long count(String rows) {
        return Long.parseLong(
                database.sql("SELECT COUNT(*) FROM " + rows).getFirst().getFirst());
    }

    /** The sum of the sizes of one kind of the all-time period's keys, as Redis itself has them. */
    private long stored(String size, String kind) {
        return Long.parseLong(redis.command(
                "EVAL",
                "local n = 0 for _, key in ipairs(redis.call('KEYS', ARGV[2])) do n = n + redis.call(ARGV[1], key) end"
                        + " return n",
                "0",
                size,
                "*:" + board.name() + ":*:alltime:" + kind + "_*"));
    }
}
