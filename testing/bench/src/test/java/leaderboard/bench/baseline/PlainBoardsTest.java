package leaderboard.bench.baseline;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import leaderboard.bench.baseline.PlainBoards.Entry;
import leaderboard.testkit.RedisServer;
import org.junit.jupiter.api.Test;
import org.redisson.api.RedissonClient;

class PlainBoardsTest {
    @Test
    void ranksAndPagesAgreeWithCountingEveryPlayer() {
        try (var server = RedisServer.start()) {
            RedissonClient redis = BaselineApplication.redis(server.address(), server.password());
            try {
                check(new PlainBoards(redis, 4));
            } finally {
                redis.shutdown();
            }
        }
    }

    private static void check(PlainBoards boards) {
        var random = new Random(1);
        Map<String, Long> totals = new HashMap<>();
        for (int i = 0; i < 150; i++) {
            String player = "player-" + random.nextInt(50);
            long points = random.nextInt(5);
            assertThat(boards.add("board", "alltime", player, points))
                    .isEqualTo(totals.merge(player, points, Long::sum));
        }
        List<Entry> expected = totals.entrySet().stream()
                .map(total -> new Entry(
                        1
                                + totals.values().stream()
                                        .filter(other -> other > total.getValue())
                                        .count(),
                        total.getKey(),
                        total.getValue()))
                .toList();

        expected.forEach(entry ->
                assertThat(boards.find("board", "alltime", entry.player())).contains(entry));
        assertThat(boards.find("board", "alltime", "nobody")).isEmpty();
        assertThat(boards.page("board", "alltime", 0, 100)).containsExactlyInAnyOrderElementsOf(expected);
        assertThat(boards.page("board", "alltime", 3, 5))
                .isSubsetOf(expected)
                .extracting(Entry::rank)
                .isEqualTo(expected.stream().map(Entry::rank).sorted().toList().subList(3, 8));
    }
}
