package leaderboard.service.monitor;

import static org.assertj.core.api.Assertions.assertThat;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import leaderboard.core.board.Board;
import leaderboard.core.period.Period;
import leaderboard.core.store.PeriodSize;
import leaderboard.core.store.ShardSize;
import leaderboard.service.board.LiveBoards;
import leaderboard.shard.key.Shard;
import leaderboard.shard.redis.Redis;
import leaderboard.shard.redis.RedisSettings;
import leaderboard.testkit.RedisServer;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.util.unit.DataSize;

class BoardSizeMonitorTest {
    private static final MonitorSettings LIMITS =
            new MonitorSettings(Duration.ofSeconds(1), 5000, DataSize.ofBytes(900));

    @AutoClose
    private static final RedisServer SERVER = RedisServer.start();

    @AutoClose
    private final Redis redis =
            new Redis(new RedisSettings(SERVER.url(), null, null, null, Duration.ofSeconds(30), false));

    private final LiveBoards live = new LiveBoards(redis);
    private final MeterRegistry meters = new SimpleMeterRegistry();
    private final BoardSizeMonitor monitor = new BoardSizeMonitor(live.boards, LIMITS, meters);

    @BeforeEach
    void startEmpty() {
        SERVER.command("FLUSHALL");
        live.catalog.markWhole();
    }

    @Test
    void takesAFewBoardsAtATimeAndAddsNoSeries() {
        int series = meters.getMeters().size();
        IntStream.range(0, BoardSizeMonitor.BOARDS_PER_RUN + 5).forEach(i -> create("idle-" + i, 1));

        assertThat(afterRun("boards")).isEqualTo(BoardSizeMonitor.BOARDS_PER_RUN);
        assertThat(afterRun("boards")).isEqualTo(BoardSizeMonitor.BOARDS_PER_RUN + 5);
        assertThat(meters.getMeters()).hasSize(series);
    }

    @Test
    void restsAfterABoardThatCostMoreThanARunEarns() {
        Board costly = create("a", 250);
        // With the check for lost shards, these cost two runs' calls.
        live.store
                .of(costly)
                .periods()
                .open(IntStream.range(1, 2 * BoardSizeMonitor.CALLS_PER_RUN / 250)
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
        live.store.of(damaged).records().create();
        assertThat(afterRun("boards.lost")).isZero();
    }

    @Test
    void forgetsDeletedBoardsWhereverTheyStood() {
        List<Board> all = List.of(create("a", 1), create("b", 1), create("c", 1), create("d", 1));
        assertThat(afterRun("boards")).isEqualTo(4);

        int left = all.size();
        for (int position : List.of(1, 3, 0, 2)) {
            live.catalog.remove(all.get(position));
            monitor.advance();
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
        var heavy = new ShardSize(0, 1, 1, 0, 1, 901, false, false);

        assertThat(Footprint.of(new PeriodSize(Period.ALLTIME, List.of(heavy)), LIMITS)
                        .oversized())
                .isEqualTo(1);
    }

    private static Footprint footprint(long... members) {
        List<ShardSize> shards = LongStream.of(members)
                .mapToObj(count -> new ShardSize(0, count, count, 0, 0, count / 10, false, false))
                .toList();
        return Footprint.of(new PeriodSize(Period.ALLTIME, shards), LIMITS);
    }

    private Board create(String name, int shards) {
        return live.create(name, 1, shards);
    }

    private long afterRun(String gauge) {
        monitor.advance();
        return (long) meters.get("leaderboard." + gauge).gauge().value();
    }
}
