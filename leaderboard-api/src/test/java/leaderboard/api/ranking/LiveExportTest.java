package leaderboard.api.ranking;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import leaderboard.api.support.ServiceTest;
import leaderboard.api.support.TestBoard;
import leaderboard.api.support.Threads;
import leaderboard.testkit.Reply;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class LiveExportTest extends ServiceTest {
    private static final int PLAYERS = 10_000;

    @Test
    void anExportHoldsEachPlayerOnceAndInOrderWhileScoresMove() {
        TestBoard board = TestBoard.create("{'cadences':{'alltime':{}}}");
        board.fill(PLAYERS);
        AtomicBoolean done = new AtomicBoolean();
        Threads.race(2, thread -> {
            if (thread == 0) {
                shake(board, done);
                return;
            }
            try {
                for (int round = 0; round < 3; round++) {
                    List<JsonNode> entries = board.get("/periods/alltime/export")
                            .expect(200)
                            .body()
                            .lines()
                            .map(Reply.JSON::readTree)
                            .toList();
                    assertThat(entries.stream()
                                    .map(entry -> entry.get("player").asString())
                                    .distinct())
                            .hasSize(PLAYERS);
                    assertThat(entries.stream().map(entry -> entry.get("rank").asInt()))
                            .isEqualTo(IntStream.rangeClosed(1, PLAYERS).boxed().toList());
                    assertThat(entries.stream().map(entry -> -entry.get("score").asLong()))
                            .isSorted();
                }
            } finally {
                done.set(true);
            }
        });
    }

    private static void shake(TestBoard board, AtomicBoolean done) {
        Random random = new Random(1);
        while (!done.get()) {
            board.submitAll(Stream.generate(() -> Map.of(
                            "player", "p" + random.nextInt(1, PLAYERS + 1), "score", random.nextInt(-5000, 5000)))
                    .limit(100)
                    .toList());
        }
    }
}
