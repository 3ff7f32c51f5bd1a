package leaderboard.bench.baseline;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import leaderboard.bench.baseline.Rankings.Entry;
import leaderboard.testkit.RedisServer;
import org.junit.jupiter.api.Test;
import org.redisson.api.RedissonClient;

class PlainBoardsTest {
    @Test
    void ranksAndPagesAgreeWithCountingEveryPlayer() {
        try (var server = RedisServer.start()) {
            RedissonClient redis = BaselineApplication.redis(server.address(), server.password());
            try {
                check(new PlainBoards(redis));
                checkSingleSet(new PlainBoards(redis));
            } finally {
                redis.shutdown();
            }
        }
    }

    private static void check(PlainBoards boards) {
        boards.define("board", 4, List.of("alltime"));
        Rankings rankings = boards.rankings("board", "alltime");
        var random = new Random(1);
        Map<String, Long> totals = new HashMap<>();
        for (int i = 0; i < 150; i++) {
            String player = "player-" + random.nextInt(50);
            long points = random.nextInt(5);
            assertThat(boards.add("board", player, points).getFirst().score())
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

        expected.forEach(entry -> assertThat(rankings.find(entry.player())).contains(entry));
        assertThat(rankings.find("nobody")).isEmpty();
        assertThat(rankings.page(0, 100)).containsExactlyInAnyOrderElementsOf(expected);
        assertThat(rankings.page(3, 5))
                .isSubsetOf(expected)
                .extracting(Entry::rank)
                .isEqualTo(expected.stream().map(Entry::rank).sorted().toList().subList(3, 8));
    }

    private static void checkSingleSet(PlainBoards boards) {
        boards.define("single", 1, List.of("alltime"));
        IntStream.rangeClosed(1, 9).forEach(score -> boards.add("single", "p" + score, score));
        SingleSet set = boards.singleSet("single", "alltime");
        assertThat(set.neighbours("p5", 1))
                .containsExactly(new Entry(4, "p6", 6), new Entry(5, "p5", 5), new Entry(6, "p4", 4));
        assertThat(set.friends(List.of("p1", "nobody", "p9")))
                .containsExactly(new Entry(1, "p9", 9), new Entry(9, "p1", 1));
    }
}
