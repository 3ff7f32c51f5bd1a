package leaderboard.api.board;

import static leaderboard.api.support.Replies.assertHas;
import static leaderboard.api.support.Replies.assertProblem;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import leaderboard.api.support.App;
import leaderboard.api.support.ServiceTest;
import leaderboard.api.support.TestBoard;
import leaderboard.service.board.Reconciler;
import leaderboard.shard.key.CatalogKeys;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Redis going back in time, or losing single keys. */
class RecoveryTest extends ServiceTest {

    @Test
    void aRestoredRedisLearnsOfLaterChangesAndKeepsArchivedPeriodsClosed() {
        TestBoard board = TestBoard.create("{'cadences':{'alltime':{}}}");
        board.fill(20);
        Runnable restore = backUp(board);
        board.score("late", 100);
        board.archive("alltime");
        board.patch("", "{'maxScore':500}").expect(200);

        restore.run();
        App.bean(Reconciler.class).reconcile();

        assertHas(board.read(""), "{'maxScore':500}");
        assertHas(board.page("alltime"), "{'state':'archived','total':21}");
        assertProblem(board.submit("{'player':'p1','score':1}"), 409, "period-closed");
        assertThat(board.events()).hasSize(1);
    }

    @Test
    void aBoardThatARestoreBringsBackCanBeDeletedAgain() {
        TestBoard board = TestBoard.create("{}");
        board.fill(5);
        Runnable restore = backUp(board);
        board.delete("?force=true").expect(204);
        restore.run();

        board.delete("?force=true").expect(204);

        assertProblem(board.get(""), 404, "board-not-found");
        assertThat(board.redisKeys()).isEmpty();
    }

    @Test
    void theLostSortedSetOfATrimmedPeriodIsNoticedAndRebuilt() {
        TestBoard board = TestBoard.create("{'shards':2,'cadences':{'alltime':{'maxRanked':30}}}");
        board.fill(100);
        board.post("/trim").expect(200);
        List<String> before = board.standings("alltime");
        App.REDIS.getKeys().deleteByPattern("*:" + board.name() + ":*rank_shard_0");

        assertProblem(board.get("/periods/alltime/entries"), 503, "data-lost");
        for (int player = 1; player <= 10; player++) {
            assertProblem(board.submit("{'player':'p" + player + "','score':1000}"), 503, "data-lost");
        }
        board.post("/accept-loss?force=true").expect(204);
        board.post("/trim").expect(200);

        assertThat(board.standings("alltime")).isEqualTo(before);
        assertHas(board.page("alltime"), "{'total':100,'incomplete':true}");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aPlayerWhoWasErasedStaysOutOfTheCacheAfterALoss(boolean force) {
        TestBoard board = TestBoard.create("{'cadences':{'alltime':{}}}");
        board.fill(3);
        board.archive("alltime");
        assertThat(board.standings("alltime")).contains("p2=2");
        board.post("/players/p2/erase").expect(204);
        App.REDIS.getKeys().deleteByPattern("*:" + board.name() + ":*");
        board.post("/accept-loss?force=" + force).expect(204);
        assertThat(board.standings("alltime")).hasSize(3).doesNotContain("p2=2");
    }

    /** Returns what puts the board's keys, and the catalogue, back as they are now. */
    private static Runnable backUp(TestBoard board) {
        Map<String, byte[]> saved = new HashMap<>();
        Stream.concat(board.redisKeys().stream(), Stream.of(CatalogKeys.BOARDS, CatalogKeys.NAMES))
                .forEach(key -> saved.put(key, App.REDIS.getBucket(key).dump()));
        return () -> {
            App.REDIS.getKeys().deleteByPattern("*:" + board.name() + ":*");
            saved.forEach((key, dump) -> App.REDIS.getBucket(key).restoreAndReplace(dump));
        };
    }
}
