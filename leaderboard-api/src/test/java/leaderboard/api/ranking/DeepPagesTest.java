package leaderboard.api.ranking;

import static leaderboard.api.support.Replies.texts;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import leaderboard.api.support.ServiceTest;
import leaderboard.api.support.TestBoard;
import leaderboard.api.support.Threads;
import leaderboard.core.value.PlayerId;
import leaderboard.shard.key.ShardRouter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class DeepPagesTest extends ServiceTest {
    private static final int PLAYERS = 3000;

    private final List<String> order =
            new ArrayList<>(IntStream.range(0, PLAYERS).mapToObj(n -> "p" + n).toList());

    /** Each stage leaves guesses behind that the next one makes wrong. */
    @ParameterizedTest
    @ValueSource(ints = {1, 7, 64})
    void aRememberedPivotNeverMisleads(int shards) {
        Random random = new Random(shards);
        TestBoard board = create(shards);
        Collections.shuffle(order, random);
        store(board);
        checkPages(board, order, random);

        order.sort(Comparator.comparingInt(id -> ShardRouter.shardOf(PlayerId.parse(id), shards)));
        store(board);
        checkPages(board, order, random);

        Collections.shuffle(order, random);
        store(board);
        board.patch("", "{'cadences':{'alltime':{'maxRanked':1100}}}").expect(200);
        board.post("/trim").expect(200);
        checkPages(board, order.subList(0, 1100), random);
    }

    @Test
    void archivedReadsThatShareAQueryEachGetTheirOwnRows() {
        TestBoard board = create(4);
        store(board);
        board.archive("alltime");

        Threads.race(32, thread -> {
            Random random = new Random(thread);
            for (int n = 0; n < 10; n++) {
                int at = 2 + random.nextInt(PLAYERS - 4);
                JsonNode reply = board.read("/periods/alltime/players/" + order.get(at) + "?around=2");
                assertThat(reply.at("/entry/rank").asInt()).isEqualTo(at + 1);
                assertThat(texts(reply.get("neighbours"), "player")).isEqualTo(order.subList(at - 2, at + 3));
                board.get("/periods/alltime/players/nobody" + at).expect(404);
            }
        });
    }

    private static TestBoard create(int shards) {
        return TestBoard.create("{'shards':%d,'operator':'set','cadences':{'alltime':{}}}".formatted(shards));
    }

    private void store(TestBoard board) {
        board.submitAll(IntStream.range(0, PLAYERS)
                .mapToObj(at -> Map.of("player", order.get(at), "score", PLAYERS - at))
                .toList());
    }

    private static void checkPages(TestBoard board, List<String> ranked, Random random) {
        for (int n = 0; n < 60; n++) {
            int offset = random.nextInt(PLAYERS + 100);
            int limit = 1 + random.nextInt(n % 3 == 0 ? 400 : 30);
            JsonNode entries = board.read("/periods/alltime/entries?offset=" + offset + "&limit=" + limit)
                    .get("entries");
            int from = Math.min(offset, ranked.size());
            int to = Math.min(offset + limit, ranked.size());
            assertThat(texts(entries, "player")).as("%d from %d", limit, offset).isEqualTo(ranked.subList(from, to));
            assertThat(texts(entries, "rank"))
                    .isEqualTo(IntStream.rangeClosed(from + 1, to)
                            .mapToObj(Integer::toString)
                            .toList());
        }
    }
}
