package leaderboard.api.window;

import static leaderboard.api.support.Replies.assertHas;
import static leaderboard.api.support.Replies.assertProblem;
import static leaderboard.api.support.Replies.texts;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpRequest.BodyPublishers;
import java.util.List;
import leaderboard.api.support.App;
import leaderboard.api.support.ServiceTest;
import leaderboard.api.support.TestBoard;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class RollingWindowTest extends ServiceTest {
    private static final String WINDOW = "rolling:3h";
    private static final String ROLLING = "'rolling':{'windows':[{'name':'3h','length':'PT3H','step':'PT1H'}]}";

    private static TestBoard board(String settings) {
        return TestBoard.create("{" + settings + "'cadences':{'alltime':{}," + ROLLING + "}}");
    }

    @Test
    void oldStepsLeaveOnceAndStartsAtShowsHowFar() {
        TestBoard board = board("");
        board.submit(dated("{'player':'ada','score':5,'at':'YYYY-03-10T10:00:00Z'}"))
                .expect(200);
        board.submit(dated("{'player':'lin','score':9,'at':'YYYY-03-10T10:59:59Z'}"))
                .expect(200);
        board.score("ada", 1);
        assertHas(
                board.page("rolling"),
                dated(
                        "{'period':'rolling:3h','state':'open','startsAt':'YYYY-03-10T10:00:00Z','endsAt':'YYYY-03-10T13:00:00Z'}"));

        moveTo("03-10T13:00:00");
        assertHas(board.page(WINDOW), dated("{'total':2,'startsAt':'YYYY-03-10T10:00:00Z'}"));
        App.sweep();
        App.sweep();
        assertThat(board.standings(WINDOW)).containsExactly("ada=1");
        assertHas(board.page(WINDOW), dated("{'startsAt':'YYYY-03-10T11:00:00Z'}"));

        moveTo("09-01T00:00:00");
        App.sweep();
        assertThat(board.standings(WINDOW)).isEmpty();
        assertThat(board.redisKeys()).noneMatch(key -> key.contains("rolling"));
        assertThat(board.standings("alltime")).containsExactly("lin=9", "ada=6");
    }

    @Test
    void aScoreThatIsTooOldIsClosedToTheWindowAlsoOnARetry() {
        TestBoard board = board("");
        String late = dated("{'player':'ada','score':5,'id':'a','at':'YYYY-03-10T09:59:59Z'}");
        for (int i = 0; i < 2; i++) {
            JsonNode reply = board.submit(late).expect(200).json();
            assertHas(reply, "{'partial':true}");
            assertHas(reply.at("/periods/1"), "{'period':'rolling:3h','status':'closed'}");
        }
        board.submit("{'player':'ada','score':2,'id':'b'}").expect(200);
        assertHas(
                board.submit("{'player':'ada','score':2,'id':'b'}").json().at("/periods/1"),
                "{'period':'rolling:3h','status':'unchanged','score':2}");
        assertHas(
                board.read("/players/ada/submissions").at("/submissions/0/periods/1"),
                "{'period':'rolling:3h','score':2}");
        assertThat(texts(board.read("/players/ada").get("periods"), "period")).containsExactly("alltime", WINDOW);
    }

    @Test
    void stepsFollowTheBoardsDay() {
        TestBoard board = TestBoard.create(
                "{'timeZone':'Asia/Kolkata','dayStartsAt':'05:00','cadences':{'rolling':{'windows':[{'name':'7d','length':'P7D','step':'P1D'}]}}}");
        assertHas(
                board.page("rolling:7d"), dated("{'startsAt':'YYYY-03-03T23:30:00Z','endsAt':'YYYY-03-10T23:30:00Z'}"));
    }

    @Test
    void aSumThatWouldOverflowOnceOldStepsLeaveIsRefused() {
        TestBoard board = board("");
        board.submit(dated("{'player':'ada','score':-9223372036854775807,'at':'YYYY-03-10T10:00:00Z'}"))
                .expect(200);
        board.submit(dated("{'player':'ada','score':9223372036854775807,'at':'YYYY-03-10T11:00:00Z'}"))
                .expect(200);
        assertProblem(board.submit("{'player':'ada','score':1}"), 422, "score-out-of-range");
        assertThat(board.standings("alltime")).containsExactly("ada=0");
        moveTo("03-10T13:00:00");
        App.sweep();
        assertThat(board.standings(WINDOW)).containsExactly("ada=9223372036854775807");
    }

    @Test
    void aPlayerWhoseIncrementsAddUpToZeroStays() {
        TestBoard board = board("");
        board.submit(dated("{'player':'ada','score':4,'at':'YYYY-03-10T10:30:00Z'}"))
                .expect(200);
        board.submit(dated("{'player':'ada','score':0,'at':'YYYY-03-10T12:00:00Z'}"))
                .expect(200);
        assertHas(board.page(WINDOW).at("/entries/0"), dated("{'score':4,'tieTime':'YYYY-03-10T10:30:00Z'}"));
        moveTo("03-10T13:00:00");
        App.sweep();
        assertHas(board.page(WINDOW).at("/entries/0"), dated("{'score':0,'tieTime':'YYYY-03-10T12:00:00Z'}"));
    }

    @Test
    void manyPlayersLeaveATrimmedWindow() {
        TestBoard board = TestBoard.create(
                "{'shards':2,'cadences':{'rolling':{'maxRanked':10,'windows':[{'name':'3h','length':'PT3H','step':'PT1H'}]}}}");
        board.fill(3000);
        board.post("/trim").expect(200);
        moveTo("03-10T14:00:00");
        board.fill(3);
        moveTo("03-10T15:00:00");
        App.sweep();
        assertThat(board.standings(WINDOW)).containsExactly("p3=3", "p2=2", "p1=1");
    }

    @Test
    void anImportAndItsVoidReachTheWindow() {
        TestBoard board = board("");
        String file = dated("player,score,at\nada,1,YYYY-03-10T09:00:00Z\nada,2,YYYY-03-10T11:00:00Z\n");
        for (String dryRun : List.of("true", "false")) {
            JsonNode reply = App.ADMIN
                    .withHeader("Content-Type", "text/csv")
                    .send(
                            "POST",
                            board.path() + "/imports?operator=increment&dryRun=" + dryRun,
                            BodyPublishers.ofString(file))
                    .expect(200)
                    .json();
            assertHas(reply.at("/periods/1"), "{'period':'rolling:3h','applied':1,'closed':1}");
        }
        assertThat(board.standings(WINDOW)).containsExactly("ada=2");
        board.post("/void", "{'player':'ada'}").expect(200);
        assertThat(board.standings(WINDOW)).isEmpty();
    }

    @Test
    void aLostKeyIsNoticedAndRebuilt() {
        for (String key : List.of("steps", "oldest")) {
            TestBoard board = board("'shards':1,");
            board.fill(3);
            App.REDIS.getKeys().deleteByPattern("*:" + board.name() + ":*:" + key + "_0");
            assertThat(board.submit("{'player':'p1','score':1}").status()).isEqualTo(503);
            board.post("/accept-loss").expect(204);
            assertThat(board.standings(WINDOW)).containsExactly("p3=3", "p2=2", "p1=1");
        }
    }

    @Test
    void whatDoesNotFitAWindowIsRefused() {
        TestBoard board = board("");
        assertProblem(board.submit("{'player':'ada','score':1,'operator':'best'}"), 400, "invalid-request");
        board.submit("{'player':'ada','score':1,'operator':'best','cadences':['alltime']}")
                .expect(200);
        assertProblem(board.patch("", "{'operator':'set'}"), 400, "invalid-request");
        assertProblem(board.patch("", "{'cadences':{'rolling':{'keep':'P1D'}}}"), 400, "invalid-request");
        assertProblem(board.post("/periods/rolling:3h/close?force=true"), 409, "board-conflict");
        assertProblem(board.get("/periods/rolling:4h/entries"), 404, "period-not-found");
        assertProblem(board.get("/periods/rolling:previous/entries"), 404, "period-not-found");
        for (String sizes : List.of(
                "PT1H','step':'PT1H",
                "PT1441S','step':'PT1S",
                "PT5S','step':'PT2S",
                "PT1S','step':'PT0.5S",
                "PT1S','step':'PT0S")) {
            assertProblem(
                    board.patch("", "{'cadences':{'rolling':{'windows':[{'name':'w','length':'" + sizes + "'}]}}}"),
                    400,
                    "invalid-request");
        }
    }

    @Test
    void aWindowKeepsItsSizeAndGoesOnlyByForce() {
        TestBoard board = board("");
        board.fill(20);
        String windows = "{'cadences':{'rolling':{'windows':[{'name':'%s','length':'PT4H','step':'PT1H'}]}}}";
        assertProblem(board.patch("?force=true", windows.formatted("3h")), 409, "board-conflict");
        assertProblem(board.patch("", windows.formatted("4h")), 409, "board-conflict");
        board.patch("?force=true", windows.formatted("4h")).expect(200);
        assertThat(board.redisKeys()).noneMatch(key -> key.contains("rolling"));
        board.score("p1", 1);
        board.reshard(3);
        assertThat(board.standings("rolling:4h")).containsExactly("p1=1");
        assertProblem(board.patch("?force=true", windows.formatted("3h")), 409, "board-conflict");
    }
}
