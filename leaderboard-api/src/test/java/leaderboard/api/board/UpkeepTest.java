package leaderboard.api.board;

import static leaderboard.api.support.Replies.assertHas;
import static leaderboard.api.support.Replies.assertProblem;
import static leaderboard.api.support.Replies.texts;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import leaderboard.api.support.App;
import leaderboard.api.support.ServiceTest;
import leaderboard.api.support.TestBoard;
import leaderboard.service.job.MaintenanceJobs;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** What Redis keeps for a while, and then frees. */
class UpkeepTest extends ServiceTest {
    @Test
    void anArchivedPeriodIsHeldForMinutesAndArchivedAgainIfMySqlLosesIt() {
        TestBoard board = TestBoard.create("{'cadences':{'monthly':{}}}");
        String month = dated("monthly:YYYY-03");
        board.fill(3);
        board.archive(month);
        board.post("/players/p2/erase").expect(204);
        long firstEvent = board.events().getFirst().get("id").asLong();
        Stream.of("event", "period")
                .forEach(table -> App.DATABASE.sql("DELETE FROM " + table + " WHERE board_id = "
                        + board.current().incarnation()));
        App.DATABASE.sql("UPDATE event_counter SET last_id = 0");
        board.patch("", "{'lateWindow':'PT2H'}").expect(200);
        assertProblem(board.get("/periods/" + month + "/entries"), 503, "unavailable");

        App.sweep();
        App.sweep();

        assertThat(board.state(month)).isEqualTo("archived");
        assertThat(String.join(" ", board.standings(month))).matches("p3=3 erased-\\S+=2 p1=1");
        assertThat(board.events().getFirst().get("id").asLong()).isGreaterThan(firstEvent);
        assertThat(board.redisKeys()).anyMatch(key -> key.contains(month));
        moveTo("03-10T12:05:01");
        App.sweep();
        assertThat(board.redisKeys()).noneMatch(key -> key.contains(month));
        assertThat(board.standings(month)).hasSize(3);
    }

    @Test
    void theTombstonesOfSparseMinutesStayFewAndReadAsBefore() {
        TestBoard board =
                TestBoard.create("{'shards':1,'lateWindow':'PT0S','cadences':{'minutely':{'keep':'forever'}}}");
        for (int i = 0; i < 40; i++) {
            board.score("ada", i);
            App.CLOCK.advance(Duration.ofMinutes(2));
            App.sweep();
        }

        App.bean(MaintenanceJobs.class).tidy();

        assertThat(App.REDIS
                        .getScoredSortedSet(App.redisKeys("*:" + board.name() + ":*:marks_0")
                                .getFirst())
                        .size())
                .isEqualTo(33);
        assertThat(board.standings(dated("minutely:YYYY-03-10T12:02Z"))).containsExactly("ada=1");
        assertHas(board.page(dated("minutely:YYYY-03-10T12:03Z")), "{'state':'sealed','total':0}");
    }

    @Test
    void aProfileGoesWhenItsPlayerHasLongHadNoEntry() {
        TestBoard board = TestBoard.create("{'keepProfiles':'P30D','cadences':{'daily':{'keep':'P1D'},'yearly':{}}}");
        board.submit("{'player':'gone','score':1,'profile':{'a':1},'cadences':['daily']}")
                .expect(200);
        board.submit("{'player':'stays','score':1,'profile':{'a':1}}").expect(200);
        board.post("/verify").expect(200);
        await().until(() -> board.read("/stats").get("journalLag").doubleValue() == 0);
        board.post("/snapshot").expect(200);
        App.DATABASE.sql(
                "DELETE FROM journal WHERE board_id = " + board.current().incarnation());

        for (String day : List.of("03-12", "03-14", "04-10", "04-20")) {
            board.read("/players/gone/profile");
            moveTo(day + "T12:00:00");
            App.sweep();
            App.maintain();
        }

        board.get("/players/gone/profile").expect(404);
        board.read("/players/stays/profile");
        assertHas(board.post("/verify").json(), "{'differences':0}");
    }

    @Test
    void statisticsComeInPages() {
        TestBoard board = TestBoard.create("{}");
        board.fill(1);
        JsonNode first = board.read("/stats?limit=3");
        assertThat(first.get("periods")).hasSize(3);
        assertThat(texts(
                        board.read("/stats?cursor=" + first.get("next").asString())
                                .get("periods"),
                        "period"))
                .containsExactly("alltime");
    }
}
