package leaderboard.api.player;

import static leaderboard.api.support.Replies.assertHas;
import static leaderboard.api.support.Replies.texts;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import leaderboard.api.support.App;
import leaderboard.api.support.ServiceTest;
import leaderboard.api.support.TestBoard;
import leaderboard.service.job.MaintenanceJobs;
import org.junit.jupiter.api.Test;
import org.redisson.client.codec.StringCodec;
import tools.jackson.databind.JsonNode;

class TrimmingTest extends ServiceTest {
    @Test
    void aTrimmedPlayerKeepsTheScoreAndReturnsAtOnce() {
        TestBoard board = TestBoard.create("{'cadences':{'alltime':{'maxRanked':5}}}");
        board.fill(20);
        board.post("/trim").expect(200);
        JsonNode trimmed = board.read("/periods/alltime/players/p3?around=1");
        assertHas(trimmed, "{'total':20,'ranked':5}");
        assertHas(trimmed.get("entry"), "{'rank':null,'score':3}");
        assertThat(trimmed.propertyNames()).doesNotContain("beatsPercent", "neighbours");
        JsonNode last = board.read("/periods/alltime/players/p16?around=1");
        assertHas(last, "{'beatsPercent':75}");
        assertThat(texts(last.get("neighbours"), "rank")).containsExactly("3", "4", "5");
        assertHas(board.read("/periods/alltime/rank?score=16"), "{'rank':5}");
        assertHas(board.read("/periods/alltime/rank?score=10"), "{'rank':null}");
        assertThat(texts(board.read("/periods/alltime/percentiles?top=25,26").get("percentiles"), "rank"))
                .containsExactly("5", "null");
        assertHas(
                board.post("/scores?rank=true", "{'player':'p3','score':1}")
                        .json()
                        .at("/periods/0"),
                "{'score':4,'rank':null}");
        assertHas(
                board.post("/scores?rank=true", "{'player':'p3','score':15}")
                        .json()
                        .at("/periods/0"),
                "{'score':19,'rank':3}");
        board.patch("", "{'cadences':{'alltime':{'maxRanked':null}}}").expect(200);
        App.bean(MaintenanceJobs.class).trim();
        assertHas(board.page("alltime"), "{'ranked':20}");
    }

    @Test
    void theLastRankedPlayerHasAShareAndIsNotNamedInTheCutOff() {
        TestBoard board = TestBoard.create("{'cadences':{'alltime':{'maxRanked':3}}}");
        board.fill(10);
        board.score("third-place", 8);
        board.delete("/players/p8").expect(204);
        board.post("/trim").expect(200);
        assertHas(board.read("/periods/alltime/players/third-place?ranking=competition"), "{'beatsPercent':70}");
        assertThat(App.redisKeys("*:" + board.name() + ":*record*"))
                .isNotEmpty()
                .flatMap(key -> App.REDIS
                        .<String, String>getMap(key, StringCodec.INSTANCE)
                        .readAllValues())
                .noneMatch(value -> value.contains("third-place"));
    }

    @Test
    void aCutOffInsideATieMakesNoShareWrong() {
        TestBoard board = TestBoard.create("{'cadences':{'alltime':{'maxRanked':2}}}");
        board.submitAll(IntStream.range(0, 10)
                .mapToObj(n -> Map.of("player", "p" + n, "score", n < 8 ? 1 : 0))
                .toList());
        board.post("/trim").expect(200);
        JsonNode reply = board.read("/periods/alltime/players/p1?ranking=competition");
        assertHas(reply.get("entry"), "{'rank':1}");
        assertThat(reply.path("beatsPercent").asInt(20))
                .as("exact, or left out")
                .isEqualTo(20);
    }

    @Test
    void manyStepsOfTrimmingAndRefillingLoseNobody() {
        TestBoard board = TestBoard.create("{'shards':2,'cadences':{'alltime':{'maxRanked':10}}}");
        board.fill(6000);
        board.post("/trim").expect(200);
        board.patch("", "{'cadences':{'alltime':{'maxRanked':4000}}}").expect(200);
        board.post("/trim").expect(200);
        assertHas(
                board.read("/periods/alltime/entries?offset=3999").at("/entries/0"), "{'rank':4000,'player':'p2001'}");
        board.archive("alltime");
        assertThat(board.select("COUNT(*)", "standings", "AND position + score = 6001"))
                .containsExactly(List.of("6000"));
    }

    @Test
    void onlyEntriesThatAreZeroThroughoutAreDropped() {
        String cadences = "'cadences':{'alltime':{'dropZeroScores':true,'maxRanked':1},'daily':{}}";
        TestBoard parts = TestBoard.create("{'components':['a','b']," + cadences + "}");
        TestBoard tiers = TestBoard.create("{'subscores':[{'name':'a'}]," + cadences + "}");
        Stream.of(
                        "'top','score':9,'component':'a'",
                        "'kept','score':2,'component':'a'",
                        "'kept','score':-2,'component':'b'",
                        "'zero','score':0,'component':'b'")
                .forEach(rest -> parts.submit("{'player':" + rest + "}").expect(200));
        Stream.of("'top','score':9", "'kept','score':0,'subscores':{'a':-1}", "'zero','score':0")
                .forEach(rest -> tiers.submit("{'player':" + rest + "}").expect(200));
        for (TestBoard board : List.of(parts, tiers)) {
            board.post("/trim").expect(200);
            board.archive("alltime");
            assertThat(board.standings("alltime")).containsExactly("top=9", "kept=0");
            assertThat(board.standings("daily")).hasSize(3);
        }
    }

    @Test
    void aTrimmedPlayerWhoFallsToZeroIsDropped() {
        TestBoard board = TestBoard.create("{'cadences':{'alltime':{'dropZeroScores':true,'maxRanked':2}}}");
        board.fill(5);
        board.post("/trim").expect(200);
        board.score("p1", -1);
        board.score("new", 0);
        board.post("/trim").expect(200);
        assertHas(board.page("alltime"), "{'total':4,'ranked':2}");
    }

    @Test
    void aSealedPeriodIsNeverTrimmed() {
        TestBoard board = TestBoard.create("{'cadences':{'alltime':{'dropZeroScores':true,'maxRanked':1}}}");
        board.fill(2);
        board.score("zero", 0);
        board.seal("alltime");
        board.post("/trim").expect(200);
        assertHas(board.page("alltime"), "{'total':2,'ranked':2}");
    }
}
