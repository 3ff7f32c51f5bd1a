package leaderboard.shard.key;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import leaderboard.core.board.Board;
import leaderboard.core.board.DefinitionJson;
import leaderboard.core.value.Json;
import leaderboard.core.value.PlayerId;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.redisson.connection.CRC16;

/** The fixed values pin the stored format: a change to one would strand existing data. */
class ShardRouterTest {
    @ParameterizedTest
    @CsvSource({"ada,2,66", "Ada,0,4", "player-1,4,111", "Éder,2,51", "😀,3,79"})
    void aPlayersShardNeverChanges(String player, int ofTen, int of256) {
        assertThat(Stream.of(1, 10, 256).map(shards -> ShardRouter.shardOf(PlayerId.parse(player), shards)))
                .containsExactly(0, ofTen, of256);
    }

    @Test
    void aShardsTagNeverChanges() {
        assertThat(IntStream.range(0, 4).mapToObj(shard -> ShardRouter.tagOf(board(64, 4), shard)))
                .containsExactly("461", "16", "17", "460");
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 10, 64})
    void numberedPlayersSpreadEvenly(int shards) {
        Map<Integer, Long> sizes = IntStream.range(0, 2000 * shards)
                .mapToObj(n -> PlayerId.parse("player-" + n))
                .collect(Collectors.groupingBy(player -> ShardRouter.shardOf(player, shards), Collectors.counting()));
        assertThat(sizes.values())
                .hasSize(shards)
                .allSatisfy(size -> assertThat(size).isBetween(1800L, 2200L));
    }

    @ParameterizedTest
    @CsvSource({"10,3", "10,5", "12,4", "256,6"})
    void shardsSpreadEvenlyOverAClustersMasters(int shards, int masters) {
        for (long incarnation : new Random(shards).longs(50, 0, Long.MAX_VALUE).toArray()) {
            Board board = board(incarnation, shards);
            Map<Integer, Long> held = IntStream.range(0, shards)
                    .mapToObj(shard ->
                            CRC16.crc16(ShardRouter.tagOf(board, shard).getBytes(UTF_8)) % 16384 * masters / 16384)
                    .collect(Collectors.groupingBy(master -> master, Collectors.counting()));
            assertThat(held.values())
                    .hasSize(masters)
                    .allSatisfy(count ->
                            assertThat(count).isBetween(shards / masters - 1L, Math.ceilDiv(shards, masters) + 1L));
        }
    }

    private static Board board(long incarnation, int shards) {
        return new Board(
                "b",
                incarnation,
                1,
                DefinitionJson.parse("b", Json.object().put("shards", shards)),
                Board.Condition.NORMAL);
    }
}
