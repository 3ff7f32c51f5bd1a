package leaderboard.e2e.fault;

import static leaderboard.e2e.fault.Board.ALLTIME;
import static leaderboard.e2e.fault.Instances.eventually;
import static leaderboard.e2e.fault.Instances.inBackground;
import static org.assertj.core.api.Assertions.assertThat;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import leaderboard.testkit.Database;
import leaderboard.testkit.MySqlServer;
import leaderboard.testkit.RedisServer;
import leaderboard.testkit.Reply;
import leaderboard.testkit.Service;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class MySqlFaultTest {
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
        Map<String, String> settings = Instances.settings(redis.url(), database);
        settings.remove("LEADERBOARD_JOBS_HOLD");
        service = Instances.start(settings);
    }

    @Test
    void aFailoverToAReplicaThatIsBehindLosesNoArchiveBoardOrScore() {
        Runnable failOver = mysql.saveState();
        board.fill(20);
        board.submit("ada", 5).expect(200);
        eventually()
                .untilAsserted(() ->
                        board.api().patch(board.path(""), "{\"maxScore\": 9}").expect(200));
        Board created = Board.create(service.client());
        created.fill(3);
        board.close(ALLTIME).expect(202);
        board.awaitArchived(ALLTIME);
        long lostId = board.events().getFirst().path("id").asLong();

        failOver.run();

        eventually()
                .untilAsserted(() -> assertThat(board.events())
                        .singleElement()
                        .matches(event -> event.path("id").asLong() > lostId));
        board.awaitArchived(ALLTIME);
        board.assertRanksFillers(20);
        for (Board each : List.of(board, created)) {
            eventually().until(() -> each.api().get(each.path("/stats")).json().has("snapshotAt"));
        }
        redis.command("FLUSHALL");
        board.assertRebuilt(1);
        created.assertRebuilt(1);
        created.assertRanksFillers(3);
        assertThat(board.score("daily", "ada")).isEqualTo(5);
        board.submit("ada", 10).expect(422);
    }

    @Test
    void aMySqlThatStallsWhileACadenceIsRemovedStopsNoSubmissionAndStrandsNone() throws SQLException {
        CompletableFuture<Reply> removal;
        try (Connection connection = database.connect();
                Statement blocker = connection.createStatement()) {
            // This lets the commit of the pause through, and holds up that of the removal.
            blocker.execute(
                    "CREATE TRIGGER stall BEFORE UPDATE ON board FOR EACH ROW"
                            + " SET @held = IF(NEW.definition != OLD.definition, GET_LOCK('stall', 50) + RELEASE_LOCK('stall'), 0)");
            blocker.execute("DO GET_LOCK('stall', 0)");
            removal = inBackground(() -> board.api().patch(board.path(""), "{\"cadences\": {\"daily\": null}}"));
            eventually().until(() -> mysql.sql("SHOW PROCESSLIST").toString().contains("User lock"));

            board.submit("ada", 5).expect(200);
        }

        removal.join().expect(409);
        database.sql("DROP TRIGGER stall");
        assertThat(board.score(board.periods().getLast(), "ada")).isEqualTo(5);
    }

    @Test
    void oneThatCanForgetCommitsIsRefusedAtTheStart() {
        mysql.sql("SET GLOBAL innodb_flush_log_at_trx_commit = 2");
        try (Service other = Instances.launch(Instances.settings(redis.url(), database))) {
            assertThat(other.awaitExit()).isNotZero();
            assertThat(other.log()).contains("Cannot start: ", "innodb_flush_log_at_trx_commit");
        } finally {
            mysql.sql("SET GLOBAL innodb_flush_log_at_trx_commit = 1");
        }
    }
}
