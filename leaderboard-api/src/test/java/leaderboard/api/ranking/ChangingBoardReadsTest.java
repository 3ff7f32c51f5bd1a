package leaderboard.api.ranking;

import static leaderboard.api.support.Replies.assertHas;
import static leaderboard.api.support.Replies.assertProblem;
import static leaderboard.api.support.Replies.texts;
import static leaderboard.testkit.ApiClient.encode;
import static org.assertj.core.api.Assertions.assertThat;

import io.micrometer.core.instrument.MeterRegistry;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import leaderboard.api.model.Line;
import leaderboard.api.support.App;
import leaderboard.api.support.ServiceTest;
import leaderboard.api.support.TestBoard;
import leaderboard.api.support.Threads;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class ChangingBoardReadsTest extends ServiceTest {
    @Test
    void pagesStayOrderedConsecutiveAndFreeOfRepeatsUnderWrites() {
        TestBoard board = TestBoard.create("{'operator':'set','cadences':{'alltime':{}}}");
        board.fill(400);
        whileWriting(board, 400, thread -> {
            Random random = new Random(thread);
            for (int n = 0; n < 60; n++) {
                String player = "p" + (1 + random.nextInt(400));
                List<Line> page = Line.all(board.read("/periods/alltime/entries?limit=80&offset=" + random.nextInt(300))
                        .get("entries"));
                JsonNode around = board.read("/periods/alltime/players/" + player + "?around=10");
                List<Line> neighbours = Line.all(around.get("neighbours"));
                assertThat(neighbours).contains(Line.of(around.get("entry")));
                for (List<Line> lines : List.of(page, neighbours)) {
                    assertThat(lines).map(Line::player).isNotEmpty().doesNotHaveDuplicates();
                    assertThat(lines).map(line -> -Long.parseLong(line.score())).isSorted();
                    assertThat(lines)
                            .map(Line::rank)
                            .isEqualTo(LongStream.range(0, lines.size())
                                    .mapToObj(i -> lines.getFirst().rank() + i)
                                    .toList());
                }
            }
        });
    }

    @Test
    void aCursorNeitherSkipsNorRepeatsThoseWhoStandStill() {
        TestBoard board = TestBoard.create("{'operator':'set','cadences':{'alltime':{}}}");
        board.fill(400);
        whileWriting(board, 200, thread -> {
            List<String> still =
                    IntStream.range(0, 200).mapToObj(n -> "p" + (400 - n)).toList();
            String path = "/periods/alltime/entries?limit=" + (7 + 10 * thread);
            JsonNode page = board.read(path);
            List<String> seen = new ArrayList<>(texts(page.get("entries"), "player"));
            while (page.has("next")) {
                page = board.read(path + "&cursor=" + encode(page.get("next").asString()));
                seen.addAll(texts(page.get("entries"), "player"));
            }
            assertThat(seen).filteredOn(still::contains).isEqualTo(still);
        });
    }

    @Test
    void aCursorKeepsItsPeriodAndFilterAcrossMidnightAndArchiving() {
        TestBoard board = TestBoard.create("{}");
        board.fill(10);
        String next = board.read("/periods/daily/entries?limit=2&minScore=5&maxScore=9")
                .get("next")
                .asString();
        board.delete("/players/p8").expect(204);
        moveTo("03-11T12:00:00");
        App.sweep();
        JsonNode page = board.read("/periods/daily/entries?cursor=" + encode(next));
        assertHas(page, dated("{'period':'daily:YYYY-03-10','state':'archived'}"));
        assertThat(texts(page.get("entries"), "player")).containsExactly("p7", "p6", "p5");
        assertThat(texts(
                        board.read("/periods/daily/entries?cursor="
                                        + encode(page.get("previous").asString()))
                                .get("entries"),
                        "player"))
                .containsExactly("p9");
        assertProblem(board.get("/periods/daily/entries?offset=1&cursor=" + encode(next)), 400, "invalid-request");
    }

    @Test
    void theFirstPageIsNeverStalerThanAllowed() {
        TestBoard board = TestBoard.create("{'topCacheFor':'PT10S'}");
        board.score("ada", 1);
        String etag = board.get("/periods/daily/entries?limit=1000").header("ETag");
        board.score("ada", 1);
        assertThat(board.standings("daily")).containsExactly("ada=1");
        moveTo("03-10T12:00:10");
        assertThat(board.standings("daily")).containsExactly("ada=2");
        App.ADMIN
                .withHeader("If-None-Match", etag)
                .get(board.path() + "/periods/daily/entries?limit=1000")
                .expect(200);
    }

    @Test
    void withNoCacheEveryReadShowsEveryAcknowledgedWrite() {
        TestBoard board = TestBoard.create("{}");
        Threads.race(
                6,
                thread -> IntStream.rangeClosed(1, 30).forEach(n -> {
                    board.score("p" + thread, 1);
                    assertThat(board.standings("daily")).contains("p" + thread + "=" + n);
                }));
    }

    @Test
    void livePathsAndRepeatedArchivedReadsNeverReachMySql() {
        TestBoard board = TestBoard.create("{}");
        board.fill(3);
        board.archive("alltime");
        Runnable archivedReads = () -> {
            board.read("/periods/alltime/entries");
            board.get("/periods/alltime/players/nobody").expect(404);
            board.read("/periods/monthly:previous/entries");
        };
        long cold = connectionsTaken();
        archivedReads.run();
        long warm = connectionsTaken();
        assertThat(warm).isGreaterThan(cold);
        // Background work takes a connection now and then, so it is enough that one round takes none.
        assertThat(IntStream.range(0, 20).anyMatch(n -> {
                    long before = connectionsTaken();
                    archivedReads.run();
                    TestBoard unknown = new TestBoard("unknown-" + n);
                    assertProblem(unknown.get(""), 404, "board-not-found");
                    assertProblem(unknown.get("/periods/daily/entries"), 404, "board-not-found");
                    assertProblem(unknown.submit("{'player':'a','score':1}"), 404, "board-not-found");
                    assertProblem(board.get("/periods/daily/players/new" + n), 404, "player-not-found");
                    board.score("new" + n, 1);
                    return connectionsTaken() == before;
                }))
                .isTrue();
    }

    private static long connectionsTaken() {
        return App.bean(MeterRegistry.class)
                .get("hikaricp.connections.acquire")
                .timer()
                .count();
    }

    /** Runs two readers while the first {@code movers} players jump about the board. */
    private static void whileWriting(TestBoard board, int movers, IntConsumer reader) {
        AtomicInteger reading = new AtomicInteger(2);
        Threads.race(4, thread -> {
            if (thread < 2) {
                try {
                    reader.accept(thread);
                } finally {
                    reading.decrementAndGet();
                }
            }
            Random random = new Random(thread);
            while (thread >= 2 && reading.get() > 0) {
                board.submitAll(Stream.generate(() ->
                                Map.of("player", "p" + (1 + random.nextInt(movers)), "score", random.nextInt(400)))
                        .limit(25)
                        .toList());
            }
        });
    }
}
