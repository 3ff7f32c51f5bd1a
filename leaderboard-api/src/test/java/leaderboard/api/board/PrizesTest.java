package leaderboard.api.board;

import static leaderboard.api.support.Replies.assertHas;
import static leaderboard.api.support.Replies.assertProblem;
import static leaderboard.api.support.Replies.texts;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import leaderboard.api.support.App;
import leaderboard.api.support.ServiceTest;
import leaderboard.api.support.TestBoard;
import leaderboard.testkit.Reply;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class PrizesTest extends ServiceTest {
    private static final String MONTHLY =
            "{'cadences':{'monthly':{'reviewWindow':'P60D','rewards':[{'name':'%s','toRank':1}]}}}";

    @Test
    void aChangeOfRewardsHoldsOnlyForPeriodsThatHaveNotEnded() {
        TestBoard board = TestBoard.create(MONTHLY.formatted("car"));
        moveTo("04-01T00:10:00");
        board.patch("", MONTHLY.formatted("typo")).expect(200);
        board.patch("", MONTHLY.formatted("bike")).expect(200);
        // March gets its first score only after the change.
        board.submit(dated("{'player':'ada','score':1,'at':'YYYY-03-31T00:00:00Z'}"))
                .expect(200);
        board.score("ada", 1);
        moveTo("05-02T00:00:00");
        board.patch("", MONTHLY.formatted("sticker")).expect(200);
        board.score("ada", 1);
        assertThat(board.current().pastRewards().changes()).hasSize(2);

        for (boolean archived : List.of(false, true)) {
            for (var month : Map.of("03", "car", "04", "bike", "05", "sticker").entrySet()) {
                String period = "monthly:" + year + "-" + month.getKey();
                if (archived) {
                    board.archive(period);
                }
                assertThat(rewards(board, period, "")).containsExactly(month.getValue());
            }
        }
    }

    @Test
    void endedReachesPeriodsInReviewButNotSealedOnes() {
        TestBoard board = TestBoard.create(MONTHLY.formatted("car"));
        board.score("ada", 1);
        moveTo("04-10T00:00:00");
        board.score("ada", 1);
        moveTo("05-10T00:00:00");
        board.close(dated("monthly:YYYY-03"));
        board.patch("", MONTHLY.formatted("bike")).expect(200);
        board.patch("?ended=true", "{'topCacheFor':'PT0S'}").expect(200);
        assertThat(rewards(board, dated("monthly:YYYY-04"), "")).containsExactly("car");
        board.patch("?ended=true", MONTHLY.formatted("bike")).expect(200);
        assertThat(rewards(board, dated("monthly:YYYY-04"), "")).containsExactly("bike");
        assertThat(rewards(board, dated("monthly:YYYY-03"), "")).containsExactly("car");
    }

    @ParameterizedTest
    @ValueSource(strings = {"never trimmed", "trimmed", "trimmed before zeros were dropped"})
    void zerosAreDroppedAtTheSeal(String past) {
        String settings =
                "{'shards':2,'cadences':{'alltime':{'maxRanked':20,'dropZeroScores':%s,'rewards':[{'name':'elite','topPercent':10}]}}}";
        TestBoard board = TestBoard.create(settings.formatted(!past.contains("before")));
        board.submitAll(IntStream.range(0, 3000)
                .mapToObj(i -> Map.of("player", "p" + i, "score", Math.max(0, 50 - i)))
                .toList());
        if (past.startsWith("trimmed")) {
            board.post("/trim").expect(200);
        }
        board.patch("", settings.formatted(true)).expect(200);
        board.seal("alltime");
        assertHas(board.page("alltime"), "{'state':'sealed','total':50}");
        board.archive("alltime");
        assertThat(board.select("COUNT(*), COUNT(reward)", "standings", "")).containsExactly(List.of("50", "5"));
    }

    @Test
    void jointWinnersShareARewardInEveryRead() {
        TestBoard board = TestBoard.create(
                "{'cadences':{'alltime':{'rewards':[{'name':'gold','toRank':1,'ties':'share'},"
                        + "{'name':'silver','toRank':2},{'name':'bronze','toRank':4},{'name':'pin','topPercent':60,'ties':'share'}]}}}");
        long[] scores = {9, 9, 9, 5, 5, 5, 4, 1};
        board.submitAll(IntStream.range(0, scores.length)
                .mapToObj(i -> Map.of("player", "p" + i, "score", scores[i]))
                .toList());
        List<String> expected = List.of("gold", "gold", "gold", "bronze", "pin", "pin", "", "");
        for (boolean archived : List.of(false, true)) {
            if (archived) {
                board.archive("alltime");
            }
            for (int i = 0; i < scores.length; i++) {
                assertThat(rewards(board, "alltime", "?offset=" + i)).isEqualTo(expected.subList(i, scores.length));
                JsonNode entry = board.read("/periods/alltime/players/p" + i).get("entry");
                assertHas(entry, "{'rank':" + (i + 1) + "}");
                assertThat(entry.path("reward").asString("")).isEqualTo(expected.get(i));
            }
            for (String reward : List.of("gold", "silver", "bronze", "pin")) {
                assertThat(rewards(board, "alltime", "?reward=" + reward))
                        .isEqualTo(expected.stream().filter(reward::equals).toList());
            }
            assertThat(texts(
                            board.post("/periods/alltime/lookup", "{'players':['p5','p2']}")
                                    .json()
                                    .get("entries"),
                            "reward"))
                    .containsExactly("gold", "pin");
            assertThat(board.get("/periods/alltime/export")
                            .body()
                            .lines()
                            .map(line ->
                                    Reply.JSON.readTree(line).path("reward").asString("")))
                    .isEqualTo(expected);
        }
        assertThat(board.select("COALESCE(reward, '')", "standings", "ORDER BY position"))
                .flatMap(row -> row)
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'alltime':{'rewards':[{'name':'a','toRank':10},{'name':'b','toRank':1}]}",
                "'alltime':{'rewards':[{'name':'a','topPercent':5},{'name':'c','toRank':1},{'name':'b','topPercent':5.0}]}",
                "'alltime':{'rewards':[{'name':'a','topPercent':100},{'name':'b','toRank':1}]}",
                "'alltime':{'rewards':[{'name':'a','toRank':1,'ties':'share'},{'name':'b','toRank':1}]}",
                "'alltime':{'keep':'PT0S','rewards':[{'name':'a','toRank':1}]}",
                "'minutely':{'rewards':[{'name':'a','toRank':1}]}"
            })
    void aRewardThatNobodyCanGetIsRefused(String cadence) {
        String definition = "{'cadences':{" + cadence + "}}";
        assertThat(TestBoard.unused("prizes").put("", definition).expect(400).body())
                .contains("nobody");
        assertThat(TestBoard.create("{}").patch("", definition).expect(400).body())
                .contains("nobody");
    }

    @Test
    void anOpenSeasonsEndMovesToAnyFutureTime() {
        TestBoard board = TestBoard.create(season("03-01", "03-11"));
        board.score("ada", 1);
        assertProblem(board.patch("", season("03-01", "03-09")), 409, "board-conflict");
        assertProblem(board.patch("", season("03-02", "03-20")), 409, "board-conflict");
        board.patch("", season("03-01", "04-01")).expect(200);
        moveTo("03-15T00:00:00");
        App.sweep();
        board.score("ada", 1);
        board.patch("", season("03-01", "03-16")).expect(200);
        moveTo("03-17T00:00:00");
        App.sweep();
        assertHas(board.page("season:cup"), dated("{'state':'archived','endsAt':'YYYY-03-16T00:00:00Z'}"));
        assertThat(board.standings("season:cup")).containsExactly("ada=2");
    }

    @Test
    void aSeasonThatHasBeenSealedGetsNoNewDates() {
        TestBoard board = TestBoard.create(season("03-01", "03-11"));
        board.score("ada", 1);
        board.seal("season:cup");
        assertProblem(board.patch("", season("03-01", "04-01")), 409, "board-conflict");
        App.sweep();
        moveTo("06-01T00:00:00");
        App.sweep();
        board.get("/periods/season:cup/entries").expect(410);
        assertProblem(board.patch("", season("06-01", "07-01")), 409, "board-conflict");
        board.patch("", "{'cadences':{'season':null,'alltime':{}}}").expect(200);
        assertThat(board.patch("", season("06-01", "07-01")).expect(409).body()).contains("new name");
    }

    private String season(String from, String to) {
        return dated(
                "{'cadences':{'season':{'keep':'P30D','seasons':[{'name':'cup','from':'YYYY-%sT00:00:00Z','to':'YYYY-%sT00:00:00Z'}]}}}"
                        .formatted(from, to));
    }

    private static List<String> rewards(TestBoard board, String period, String query) {
        return texts(board.read("/periods/" + period + "/entries" + query).get("entries"), "reward");
    }

    @Test
    void aStoredBoardThatTheRulesWouldRefuseStillOpensAndChanges() {
        TestBoard board = TestBoard.create("{}");
        String stored =
                "{'order':'asc','operator':'best','components':['a'],'cadences':{'minutely':{'rewards':[{'name':'a','toRank':1}]}}}";
        App.DATABASE.sql("UPDATE board SET definition = '%s', past_rewards = NULL, version = 2 WHERE name = '%s'"
                .formatted(stored.replace('\'', '"'), board.name()));
        board.put("", stored).expect(200);
        assertHas(board.patch("", "{'maxScore':9}").expect(200).json(), "{'maxScore':9,'missingComponent':0}");
    }

    @Test
    void historyThatIsLoadedAfterAChangeGetsTheRewardsOfItsTime() {
        String monthly = MONTHLY.replace("P60D", "PT0S");
        TestBoard board = TestBoard.create(monthly.formatted("car"));
        board.patch("", monthly.formatted("sticker")).expect(200);
        board.patch("", "{'lateWindow':'P60D'}").expect(200);
        board.submit(dated("{'player':'ada','score':1,'at':'YYYY-02-10T00:00:00Z'}"))
                .expect(200);
        assertThat(rewards(board, "monthly:previous", "")).containsExactly("car");
    }
}
