package leaderboard.api.score;

import static leaderboard.api.support.Replies.assertHas;
import static leaderboard.api.support.Replies.json;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import leaderboard.api.support.App;
import leaderboard.api.support.ServiceTest;
import leaderboard.api.support.TestBoard;
import leaderboard.core.period.Period;
import leaderboard.shard.key.Shard;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** A batch's items share pipelines and scripts, and must still not affect each other. */
class MixedBatchTest extends ServiceTest {
    private static final String PLAIN = "{'shards':1,'cadences':{'alltime':{}}}";

    @Test
    void eachBoardKeepsItsOwnLayoutAndEntries() {
        TestBoard plain = TestBoard.create(PLAIN);
        TestBoard twin = TestBoard.create(PLAIN);
        TestBoard laps = TestBoard.create(
                "{'order':'asc','operator':'best','subscores':[{'name':'pits','order':'asc'}],'cadences':{'alltime':{}}}");
        TestBoard parts = TestBoard.create("{'components':['a','b'],'cadences':{'alltime':{},'daily':{}}}");

        for (int round = 1; round <= 3; round++) {
            JsonNode reply = batch(
                    item(plain, "'score':5"),
                    item(twin, "'score':7"),
                    item(laps, "'score':60,'subscores':{'pits':%d}".formatted(9 - round)),
                    item(parts, "'score':2,'component':'b'"),
                    item(plain, "'score':1"));
            assertHas(reply, "{'failed':0}");
        }

        assertThat(plain.standings("alltime")).containsExactly("ann=18");
        assertThat(twin.standings("alltime")).containsExactly("ann=21");
        assertHas(laps.page("alltime").at("/entries/0"), "{'score':60,'subscores':{'pits':6}}");
        assertHas(parts.page("daily").at("/entries/0"), "{'score':6,'components':{'a':0,'b':6}}");
    }

    @Test
    void oneBoardsLossOrErrorIsNoOthers() {
        TestBoard lost = TestBoard.create(PLAIN);
        TestBoard spoilt = TestBoard.create(PLAIN);
        TestBoard sound = TestBoard.create(PLAIN);
        List.of(lost, spoilt, sound).forEach(board -> board.score("ann", 1));
        App.REDIS.getKeys().delete(new Shard(lost.current(), 0).players(Period.ALLTIME));
        App.REDIS
                .getBucket(new Shard(spoilt.current(), 0).ranks(Period.ALLTIME))
                .set("not a sorted set");

        JsonNode results = batch(item(lost, "'score':2"), item(spoilt, "'score':4"), item(sound, "'score':8"))
                .get("results");

        assertHas(results.at("/0/error"), "{'code':'data-lost'}");
        assertHas(results.at("/1/error"), "{'code':'outcome-unknown'}");
        assertHas(results.at("/2/periods/0"), "{'score':9,'previousScore':1}");
        assertThat(sound.standings("alltime")).containsExactly("ann=9");
    }

    @Test
    void anOverflowInAnyPeriodLeavesTheOthersAsTheyWere() {
        for (String full : List.of("alltime", "daily", "monthly")) {
            TestBoard board = TestBoard.create("{'cadences':{'alltime':{},'daily':{},'monthly':{}}}");
            String onlyFull = "'score':%d,'cadences':['%s']".formatted(Long.MAX_VALUE - 5, full);

            JsonNode reply = batch(item(board, onlyFull), item(board, "'score':6"), item(board, "'score':5"));

            assertHas(reply.at("/results/1/error"), "{'code':'score-out-of-range'}");
            for (String period : List.of("alltime", "daily", "monthly")) {
                assertThat(board.standings(period))
                        .containsExactly("ann=" + (period.equals(full) ? Long.MAX_VALUE : 5));
            }
        }
    }

    private static String item(TestBoard board, String fields) {
        return "{'board':'%s','player':'ann',%s}".formatted(board.name(), fields);
    }

    private static JsonNode batch(String... items) {
        return App.ADMIN
                .post("/v1/scores", json(Stream.of(items).collect(Collectors.joining(",", "{'submissions':[", "]}"))))
                .expect(200)
                .json();
    }
}
