package leaderboard.api.board;

import static leaderboard.api.support.Replies.assertHas;
import static leaderboard.api.support.Replies.assertProblem;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.stream.IntStream;
import leaderboard.api.support.App;
import leaderboard.api.support.ServiceTest;
import leaderboard.api.support.TestBoard;
import leaderboard.api.support.Threads;
import leaderboard.shard.key.CatalogKeys;
import leaderboard.testkit.Reply;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class BoardLifeTest extends ServiceTest {
    @Test
    void creatingAgainSucceedsOnlyWithTheSameDefinition() {
        TestBoard board = TestBoard.create("{}");
        board.put("", "{'shards':10,'lateWindow':'PT60M'}").expect(200);
        board.put("", board.read("")).expect(200);
        Reply conflict = board.put("", "{'shards':3,'operator':'set'}");
        assertProblem(conflict, 409, "board-conflict");
        assertThat(conflict.body()).contains("shards", "operator");
    }

    @Test
    void ofRacingCreationsOneCreates() {
        TestBoard board = TestBoard.unused("raced");
        List<Integer> statuses = Collections.synchronizedList(new ArrayList<>());
        Threads.race(6, _ -> {
            statuses.add(board.put("", "{}").status());
            board.score("ada", 1);
        });
        assertThat(statuses).containsExactlyInAnyOrder(201, 200, 200, 200, 200, 200);
        assertThat(board.standings("alltime")).containsExactly("ada=6");
    }

    @Test
    void aPatchMergesAndHoldsAtOnce() {
        TestBoard board = TestBoard.create("{'maxScore':5}");
        JsonNode patched = board.patch("", "{'maxScore':null,'operator':'set','cadences':{'weekly':null,'yearly':{}}}")
                .expect(200)
                .json();
        assertThat(patched.get("cadences").propertyNames())
                .containsExactlyInAnyOrder("alltime", "daily", "monthly", "yearly");
        assertProblem(board.patch("", "{'decimals':3}"), 409, "board-conflict");
        board.score("ada", 7);
        board.score("ada", 6);
        assertThat(board.standings("yearly")).containsExactly("ada=6");
    }

    @Test
    void patchesLoseNoRacingScore() {
        TestBoard board = TestBoard.create("{}");
        Threads.race(
                4,
                thread -> IntStream.range(0, 12).forEach(n -> {
                    if (thread == 0) {
                        board.patch("", "{'topCacheFor':'PT0S','maxScore':" + (n + 1) + "}")
                                .expect(200);
                    } else {
                        board.score("ada", 1);
                    }
                }));
        assertThat(board.standings("alltime")).containsExactly("ada=36");
    }

    @Test
    void aBoardWithOnlyArchivedOrHiddenEntriesNeedsForce() {
        TestBoard archived = TestBoard.create("{'cadences':{'alltime':{}}}");
        archived.fill(1);
        archived.archive("alltime");
        assertProblem(archived.delete(""), 409, "board-conflict");
        TestBoard hidden = TestBoard.create("{}");
        hidden.fill(1);
        hidden.ban("p1");
        assertProblem(hidden.delete(""), 409, "board-conflict");
        TestBoard.create("{}").delete("").expect(204);
    }

    @Test
    void aWholeLifeLeavesNoKeyOrRowAndNothingToInherit() {
        String definition =
                "{'topCacheFor':'PT1H','rateLimit':{'submissions':99,'per':'PT1M'},'cadences':{'daily':{},'alltime':{'maxRanked':5}}}";
        TestBoard board = TestBoard.create(definition);
        String first = "{'player':'ada','score':1,'id':'m','metadata':{'a':1},'profile':{'b':2}}";
        board.fill(50);
        board.submit(first).expect(200);
        board.ban("p1");
        board.post("/trim").expect(200);
        board.archive(dated("daily:YYYY-03-10"));
        moveTo("03-11T12:00:00");
        board.score("bob", 1);
        board.seal(dated("daily:YYYY-03-11"));
        assertThat(board.standings("daily:previous")).hasSize(50);
        assertThat(board.redisKeys()).isNotEmpty();

        board.delete("?force=true").expect(204);
        App.sweep();

        assertProblem(board.get("/periods/alltime/entries"), 404, "board-not-found");
        assertThat(App.redisKeys("*"))
                .filteredOn(key -> !key.matches(".*(:journal|:game:.*|:names|:ban_reviews)"))
                .containsExactly(CatalogKeys.BOARDS);
        for (String table : List.of("board WHERE name NOT LIKE 'game:%'", "period", "standing", "event", "discarded")) {
            assertThat(App.DATABASE.sql("SELECT * FROM " + table)).as(table).isEmpty();
        }
        board.put("", definition).expect(201);
        assertThat(board.standings("daily:previous")).isEmpty();
        assertThat(board.standings("alltime")).isEmpty();
        board.get("/players/ada/profile").expect(404);
        board.score("p1", 1);
        assertHas(board.submit(first).json(), "{'duplicate':false}");
    }

    @Test
    void aDeletionThatRacesWritesLeavesNoKey() {
        TestBoard board = TestBoard.create("{}");
        CountDownLatch writing = new CountDownLatch(20);
        Threads.race(5, thread -> {
            if (thread == 0) {
                await().until(() -> writing.getCount() == 0);
                board.delete("?force=true").expect(204);
                return;
            }
            Reply reply;
            do {
                writing.countDown();
                reply = board.submit("{'player':'p%d','score':1,'profile':{'a':1}}".formatted(thread));
            } while (reply.status() == 200);
            assertProblem(reply, 404, "board-not-found");
        });
        assertThat(board.redisKeys()).isEmpty();
    }
}
