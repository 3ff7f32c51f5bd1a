package leaderboard.api.monitor;

import static org.assertj.core.api.Assertions.assertThat;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import leaderboard.shard.board.Board;
import leaderboard.shard.board.DefinitionJson;
import leaderboard.shard.catalog.Boards;
import leaderboard.shard.catalog.Catalog;
import leaderboard.shard.catalog.PeriodIndex;
import leaderboard.shard.catalog.ShardRecords;
import leaderboard.shard.catalog.Sizes;
import leaderboard.shard.period.Period;
import leaderboard.shard.redis.Redis;
import leaderboard.shard.redis.RedisSettings;
import leaderboard.shard.redis.Shard;
import leaderboard.shard.value.Json;
import leaderboard.testkit.RedisServer;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.util.unit.DataSize;

class CensusTest {
    private static final MonitorSettings LIMITS =
            new MonitorSettings(Duration.ofSeconds(1), 5000, DataSize.ofBytes(900));

    @AutoClose
    private static final RedisServer SERVER = RedisServer.start();

    @AutoClose
    private final Redis redis = new Redis(new RedisSettings(SERVER.url(), null, null, Duration.ofSeconds(30), false));

    private final Catalog catalog = new Catalog(redis);
    private final PeriodIndex index = new PeriodIndex(redis, Clock.systemUTC());
    private final ShardRecords records = new ShardRecords(redis, index);
    private final Boards boards = new Boards(catalog, index, List::of);
    private final MeterRegistry meters = new SimpleMeterRegistry();
    private final Census census = new Census(boards, new Sizes(redis, index), LIMITS, meters);

    @BeforeEach
    void startEmpty() {
        SERVER.command("FLUSHALL");
        boards.ensureCatalogued();
    }

    @Test
    void takesAFewBoardsAtATimeAndAddsNoSeries() {
        int series = meters.getMeters().size();
        IntStream.range(0, Census.BOARDS_PER_RUN + 5).forEach(i -> create("idle-" + i, 1));

        assertThat(afterRun("boards")).isEqualTo(Census.BOARDS_PER_RUN);
        assertThat(afterRun("boards")).isEqualTo(Census.BOARDS_PER_RUN + 5);
        assertThat(meters.getMeters()).hasSize(series);
    }

    @Test
    void restsAfterABoardThatCostMoreThanARunEarns() {
        Board costly = create("a", 250);
        // With the check for lost shards, these cost two runs' calls.
        records.open(
                costly,
                IntStream.range(1, 2 * Census.CALLS_PER_RUN / 250)
                        .mapToObj(month -> costly.period("monthly:2030-0" + month, 0))
                        .toList());
        create("b", 1);

        assertThat(List.of(afterRun("boards"), afterRun("boards"), afterRun("boards")))
                .containsExactly(1L, 1L, 2L);
    }

    @Test
    void countsALostBoardUntilItIsWholeAgain() {
        Board damaged = create("a", 3);
        create("b", 3);
        SERVER.command("DEL", new Shard(damaged, 2).record());

        assertThat(afterRun("boards.lost")).isEqualTo(1);
        assertThat(afterRun("boards")).isEqualTo(2);
        records.create(damaged);
        assertThat(afterRun("boards.lost")).isZero();
    }

    @Test
    void forgetsDeletedBoardsWhereverTheyStood() {
        List<Board> all = List.of(create("a", 1), create("b", 1), create("c", 1), create("d", 1));
        assertThat(afterRun("boards")).isEqualTo(4);

        int left = all.size();
        for (int position : List.of(1, 3, 0, 2)) {
            catalog.remove(all.get(position));
            census.advance();
            assertThat(afterRun("boards")).isEqualTo(--left);
        }
    }

    @Test
    void findsSkewOnlyWhereChanceCannotExplainIt() {
        assertThat(footprint(9, 0, 0).skew()).isEqualTo(1);
        assertThat(footprint(6000, 2000, 1000)).isEqualTo(new Footprint(9000, 900, 6000, 600, 2, 1, 0));
        assertThat(footprint(4000, 4000).plus(footprint(3000, 1000)))
                .isEqualTo(new Footprint(12_000, 1200, 4000, 400, 1.5, 0, 0));
    }

    @Test
    void aShardWithFewMembersCanBeOversizedInBytes() {
        var heavy = new Sizes.ShardSize(0, 1, 1, 0, 1, 901, false, false);

        assertThat(Footprint.of(new Sizes.PeriodSize(Period.ALLTIME, List.of(heavy)), LIMITS)
                        .oversized())
                .isEqualTo(1);
    }

    private static Footprint footprint(long... members) {
        List<Sizes.ShardSize> shards = LongStream.of(members)
                .mapToObj(count -> new Sizes.ShardSize(0, count, count, 0, 0, count / 10, false, false))
                .toList();
        return Footprint.of(new Sizes.PeriodSize(Period.ALLTIME, shards), LIMITS);
    }

    private Board create(String name, int shards) {
        var definition = DefinitionJson.parse(name, Json.object().put("shards", shards));
        var board = new Board(name, 1, 1, definition, Board.Condition.NORMAL);
        records.create(board);
        catalog.put(board, catalog.deletions());
        return board;
    }

    private long afterRun(String gauge) {
        census.advance();
        return (long) meters.get("leaderboard." + gauge).gauge().value();
    }
}
