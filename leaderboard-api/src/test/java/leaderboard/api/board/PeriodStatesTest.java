package leaderboard.api.board;

import static leaderboard.api.support.Replies.assertHas;
import static leaderboard.api.support.Replies.assertProblem;
import static leaderboard.api.support.Replies.texts;
import static leaderboard.testkit.ApiClient.encode;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import leaderboard.api.support.App;
import leaderboard.api.support.ServiceTest;
import leaderboard.api.support.TestBoard;
import leaderboard.service.period.PeriodEnds;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class PeriodStatesTest extends ServiceTest {
    private static final String SEASONS =
            "{'cadences':{'alltime':{},'season':{'seasons':[{'name':'one','from':'YYYY-03-01T00:00:00Z','to':'YYYY-03-11T00:00:00Z'},{'name':'two','from':'YYYY-03-12T00:00:00Z','to':'YYYY-04-01T00:00:00Z'}]}}}";

    @Test
    void aPeriodPassesThroughEveryStateOnTheMicrosecond() {
        TestBoard board = TestBoard.create("{'cadences':{'daily':{'reviewWindow':'PT2H'}}}");
        String day = dated("daily:YYYY-03-10");
        String late = dated("{'player':'ada','score':1,'at':'YYYY-03-10T23:59:59.999999Z'}");
        board.fill(2);
        assertStateAt(board, day, "03-10T23:59:59.999999", "open");
        assertStateAt(board, day, "03-11T00:00:00", "closing");
        assertStateAt(board, day, "03-11T00:59:59.999999", "closing");
        board.submit(late).expect(200);
        assertStateAt(board, day, "03-11T01:00:00", "review");
        assertProblem(board.submit(late), 409, "period-closed");
        assertStateAt(board, day, "03-11T02:59:59.999999", "review");
        board.ban("p2");
        board.delete("/players/p1?period=" + day).expect(204);
        moveTo("03-11T03:00:00");
        App.bean(PeriodEnds.class).sealDue();
        assertThat(board.state(day)).isEqualTo("sealed");
        assertProblem(board.delete("/players/ada?period=" + day), 409, "period-closed");
        App.sweep();
        assertHas(board.page("daily:previous"), "{'period':'" + day + "','state':'archived'}");
        board.delete("/bans/p2").expect(204);
        assertThat(board.standings(day)).containsExactly("ada=1");
        assertStateAt(board, day, "03-18T02:59:59.999999", "archived");
        moveTo("03-18T03:00:00");
        assertProblem(board.get("/periods/" + day + "/entries"), 410, "period-expired");
        App.sweep();
        assertProblem(board.get("/periods/" + day + "/entries"), 410, "period-expired");
        assertThat(board.select("*", "standings", "")).isEmpty();
    }

    @Test
    void aPeriodThatReadsAsSealedIsFinalEvenBeforeTheSweep() {
        TestBoard board = TestBoard.create("{}");
        board.fill(2);
        moveTo("03-11T01:00:00");
        boolean sealed = board.state("daily:previous").equals("sealed");
        board.ban("p2");
        App.sweep();
        assertThat(board.standings("daily:previous")).hasSize(sealed ? 2 : 1);
    }

    @Test
    void anExpiredPeriodStaysExpiredWhenKeepIsLengthened() {
        TestBoard board = TestBoard.create("{}");
        String day = dated("daily:YYYY-03-10");
        board.fill(1);
        board.archive(day);
        board.page(day);
        moveTo("03-20T00:00:00");
        App.sweep();
        board.patch("", "{'lateWindow':'P99D','cadences':{'daily':{'keep':'forever'}}}")
                .expect(200);
        assertProblem(board.get("/periods/" + day + "/entries"), 410, "period-expired");
        assertProblem(
                board.submit(dated("{'player':'a','score':1,'at':'YYYY-03-10T12:00:00Z','cadences':['daily']}")),
                409,
                "period-closed");
        assertThat(board.events())
                .filteredOn(event -> event.get("period").asString().equals(day))
                .hasSize(1);
    }

    @Test
    void daysBeginAtTheBoardsWallClockTime() {
        TestBoard board = TestBoard.create(
                "{'timeZone':'Asia/Kolkata','dayStartsAt':'04:00','cadences':{'daily':{},'hourly':{}}}");
        moveTo("03-10T22:29:59.999999");
        assertThat(texts(board.score("ada", 1).get("periods"), "period"))
                .containsExactlyInAnyOrder(dated("daily:YYYY-03-10"), dated("hourly:YYYY-03-10T21:30Z"));
        moveTo("03-10T22:30:00");
        assertThat(texts(board.score("ada", 1).get("periods"), "period"))
                .containsExactlyInAnyOrder(dated("daily:YYYY-03-11"), dated("hourly:YYYY-03-10T22:30Z"));
    }

    @Test
    void aPeriodNobodyScoredInStaysSealedAndEmpty() {
        TestBoard board = TestBoard.create("{}");
        App.sweep();
        assertHas(board.page("monthly:previous"), "{'state':'sealed','total':0,'entries':[]}");
        assertHas(board.read("/periods/monthly:previous/rank?score=1"), "{'rank':1}");
        assertThat(board.page("alltime").propertyNames()).doesNotContain("startsAt", "endsAt");
        assertThat(board.events()).isEmpty();
        assertProblem(board.get("/periods/hourly/entries"), 404, "period-not-found");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void aPeriodClosedByHandNeverOpensAgain(int players) {
        TestBoard board = TestBoard.create("{'cadences':{'daily':{},'alltime':{}}}");
        String day = dated("daily:YYYY-03-10");
        IntStream.range(0, players).forEach(_ -> board.score("bob", 1));
        assertProblem(board.post("/periods/daily/close?force=true"), 400, "invalid-request");
        assertProblem(board.post("/periods/" + day + "/close"), 409, "board-conflict");
        board.close(day);
        board.close(day);
        App.sweep();
        board.patch("", "{'lateWindow':'P40000D'}").expect(200);
        assertThat(texts(board.score("ada", 1).get("periods"), "status")).containsExactly("applied", "closed");
        assertHas(
                board.page(day), "{'total':%d,'state':'%s'}".formatted(players, players == 0 ? "sealed" : "archived"));
        assertThat(board.events()).hasSize(players);
    }

    @Test
    void historyLoadsUnderALongLateWindowAndIsArchivedWhenItIsShortened() {
        TestBoard board = TestBoard.create("{'lateWindow':'P40000D','cadences':{'monthly':{}}}");
        List<String> months = List.of(dated("YYYY-02"), dated("YYYY-01"), (year - 30) + "-12");
        board.submitAll(months.stream()
                .map(month -> Map.of("player", "ada", "score", 1, "at", month + "-01T00:00:00Z"))
                .toList());
        App.sweep();
        assertThat(texts(board.read("/periods").get("periods"), "state"))
                .containsExactly("closing", "closing", "closing");
        board.patch("", "{'lateWindow':'PT1H'}").expect(200);
        App.sweep();
        App.sweep();
        board.score("ada", 1);
        List<String> names = months.stream().map(month -> "monthly:" + month).toList();
        assertThat(walk(board, "/players/ada/history")).isEqualTo(names);
        assertThat(walk(board, "/periods"))
                .startsWith(dated("monthly:YYYY-03"))
                .hasSize(4)
                .containsSequence(names);
        assertThat(board.events())
                .allSatisfy(event -> assertHas(event, "{'type':'period.archived','total':1}"))
                .map(event -> event.get("period").asString())
                .containsExactlyInAnyOrderElementsOf(names);
    }

    @Test
    void betweenSeasonsTheCadenceIsLeftOut() {
        TestBoard board = TestBoard.create(dated(SEASONS));
        assertThat(texts(board.score("ada", 1).get("periods"), "period")).containsExactly("alltime", "season:one");
        moveTo("03-11T00:00:00");
        assertThat(texts(board.score("ada", 1).get("periods"), "period")).containsExactly("alltime");
        assertThat(texts(board.read("/players/ada").get("periods"), "period")).containsExactly("alltime");
        assertProblem(board.get("/periods/season/entries"), 404, "period-not-found");
        assertProblem(board.get("/periods/season:three/entries"), 404, "period-not-found");
        moveTo("03-12T00:00:00");
        App.sweep();
        assertHas(board.page("season"), "{'period':'season:two','total':0}");
        assertHas(board.page("season:previous"), "{'period':'season:one','state':'archived','total':1}");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void onlyWhatHoldsNoEntriesCanBeMovedOrRemoved(boolean archived) {
        TestBoard board = TestBoard.create(dated(SEASONS));
        board.score("ada", 1);
        if (archived) {
            board.archive("season:one");
        }
        for (String patch : List.of(
                SEASONS.replace("03-01", "03-02"),
                SEASONS.replace("'one'", "'uno'"),
                "{'cadences':{'season':null}}",
                "{'cadences':{'alltime':null}}")) {
            assertProblem(board.patch("", dated(patch)), 409, "board-conflict");
        }
        board.patch("", dated(SEASONS.replace("04-01", "05-01"))).expect(200);
        board.score("ada", 1);
        assertThat(board.standings("alltime")).containsExactly("ada=2");
    }

    @Test
    void keepZeroDropsAPeriodWithoutACopy() {
        TestBoard board = TestBoard.create("{'lateWindow':'PT0S','cadences':{'minutely':{}}}");
        board.score("ada", 1);
        moveTo("03-10T12:01:00");
        App.sweep();
        assertProblem(board.get(dated("/periods/minutely:YYYY-03-10T12:00Z/entries")), 410, "period-expired");
        assertThat(board.events()).isEmpty();
        assertThat(board.redisKeys()).noneMatch(key -> key.contains("minutely"));
    }

    @Test
    void changingKeepAppliesToExistingArchives() {
        TestBoard board = TestBoard.create("{'cadences':{'daily':{}}}");
        String day = dated("daily:YYYY-03-10");
        board.score("ada", 1);
        board.archive(day);
        board.patch("", "{'cadences':{'daily':{'keep':'forever'}}}").expect(200);
        assertStateAt(board, day, "06-01T00:00:00", "archived");
        assertProblem(board.patch("", "{'cadences':{'daily':{'keep':'P30D'}}}"), 409, "board-conflict");
        assertStateAt(board, day, "06-01T00:00:01", "archived");
        board.patch("?force=true", "{'cadences':{'daily':{'keep':'P30D'}}}").expect(200);
        assertProblem(board.get("/periods/" + day + "/entries"), 410, "period-expired");
        assertHas(board.read("/players/ada/history"), "{'periods':[]}");
        assertHas(board.read("/periods"), "{'periods':[]}");
    }

    @Test
    void rewardsAreFrozenAtTheSeal() {
        TestBoard board = TestBoard.create("{'cadences':{'alltime':{'rewards':[{'name':'gold','toRank':1}]}}}");
        board.fill(2);
        board.seal("alltime");
        board.patch("", "{'cadences':{'alltime':{'rewards':[{'name':'tin','toRank':2}]}}}")
                .expect(200);
        assertThat(texts(board.page("alltime").get("entries"), "reward")).containsExactly("gold", "");
        board.archive("alltime");
        assertThat(texts(board.read("/periods/alltime/entries?reward=gold").get("entries"), "player"))
                .containsExactly("p2");
    }

    private void assertStateAt(TestBoard board, String period, String time, String state) {
        moveTo(time);
        App.sweep();
        assertThat(board.state(period)).as(time).isEqualTo(state);
    }

    private static List<String> walk(TestBoard board, String path) {
        JsonNode page = board.read(path + "?limit=1");
        List<String> periods = new ArrayList<>(texts(page.get("periods"), "period"));
        while (page.has("next")) {
            page = board.read(
                    path + "?limit=1&cursor=" + encode(page.get("next").asString()));
            periods.addAll(texts(page.get("periods"), "period"));
        }
        return periods;
    }
}
