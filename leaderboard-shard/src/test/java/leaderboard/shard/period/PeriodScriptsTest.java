package leaderboard.shard.period;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import leaderboard.core.board.Ban;
import leaderboard.core.board.Rewards;
import leaderboard.core.journal.JournalPosition;
import leaderboard.core.period.Period;
import leaderboard.core.period.PeriodState;
import leaderboard.core.ranking.Summary;
import leaderboard.core.store.PeriodGone;
import leaderboard.core.store.Refusal;
import leaderboard.core.store.Seal;
import leaderboard.core.store.ShardSize;
import leaderboard.core.value.Problem;
import leaderboard.shard.LiveBoard;
import leaderboard.shard.OnRedis;
import leaderboard.shard.batch.Cost;
import org.junit.jupiter.api.Test;

class PeriodScriptsTest extends OnRedis {
    private final LiveBoard live = create("{}");
    private final LivePeriods periods = live.periods();

    @Test
    void openDoesNotReopenAPeriodThatHasLeft() {
        periods.drop(ALLTIME, false);
        periods.open(List.of(ALLTIME, day(10)));
        assertThat(REDIS.commands().hashScan(shard(live).record(), "p:*")).containsOnlyKeys("p:" + day(10).name());
    }

    @Test
    void dropJoinsTombstonesOfOneKindAndHasLeftReadsThem() {
        List.of(1, 3, 2, 6).forEach(day -> periods.drop(day(day), true));
        periods.drop(day(4), false);
        assertThat(REDIS.commands().allNames(shard(live).tombstones())).hasSize(3);
        assertThat(IntStream.rangeClosed(1, 7).filter(day -> periods.hasLeft(day(day))))
                .containsExactly(1, 2, 3, 4, 6);
        assertThatThrownBy(() -> periods.size(day(2))).isInstanceOf(PeriodGone.class);
        assertThat(live.standings(day(4)).summary().state()).isEqualTo(PeriodState.SEALED);
    }

    @Test
    void dropWithNoTombstoneLeavesAPeriodThatHasEntries() {
        fill(live, 1);
        periods.forget(ALLTIME);
        assertThat(ranking(live)).containsExactly("p1=1");
        assertThat(live.index().periods()).contains(ALLTIME);
    }

    @Test
    void statsCountsEachKindOfEntryAndNoticesAVanishedKey() {
        fill(live, 3);
        submit(live, "{'player':'ada','score':1,'metadata':{}}");
        live.bans().finish(live.bans().begin(Ban.Scope.BOARD, Map.of(ADA, Optional.of(Ban.UNEXPLAINED))));
        ShardSize size = periods.size(ALLTIME).shards().getFirst();
        assertThat(size).isEqualTo(new ShardSize(0, 3, 3, 1, 1, size.bytes(), false, false));
        assertThat(size.bytes()).isPositive();
        delete(shard(live).ranks(ALLTIME));
        assertFails(Problem.Code.DATA_LOST, () -> periods.size(ALLTIME));
    }

    @Test
    void sealWaitsForABanAndKeepsTheFirstSeal() {
        submit(live, "{'player':'ada','score':9}", "{'player':'bo','score':1}");
        live.bans().begin(Ban.Scope.BOARD, Map.of(ADA, Optional.of(Ban.UNEXPLAINED)));
        assertRefused(Refusal.Reason.PENDING, () -> live.sealer().seal(ALLTIME, 1));
        assertThat(live.sealer().seal(ALLTIME, 2))
                .isEqualTo(new Sealer.Sealed(new Seal(2, Rewards.NONE, false, null), 1));
        assertThat(live.sealer().seal(ALLTIME, 3).seal().at()).isEqualTo(2);
    }

    @Test
    void sealDropsZerosInStepsAndTakesNeitherScoresNorReadsMeanwhile() {
        submit(
                live,
                IntStream.rangeClosed(0, Cost.UPDATES_PER_STEP + 1)
                        .mapToObj(n -> "{'player':'p%d','score':%d}".formatted(n, n == 0 ? 7 : 0))
                        .toArray(String[]::new));
        Seal seal = new Seal(1, Rewards.NONE, true, null);
        assertThat(SealScript.run(REDIS, shard(live), ALLTIME, seal)).isEqualTo(new SealScript.Result(seal, 2, false));
        assertRefused(Refusal.Reason.UNSEALED, () -> ranking(live));
        assertThat(submit(live, "{'player':'late','score':1}").getFirst().partial())
                .isTrue();
        assertThat(SealScript.run(REDIS, shard(live), ALLTIME, seal).isFinal()).isTrue();
        assertThat(ranking(live)).containsExactly("p0=7");
    }

    @Test
    void recoverPeriodKeepsTheEntriesOfALostSortedSetAsTrimmed() {
        fill(live, 3);
        delete(shard(live).ranks(ALLTIME));
        RecoverPeriodScript.run(REDIS, live.board(), ALLTIME, false);
        assertThat(live.standings(ALLTIME).summary())
                .extracting(Summary::total, Summary::ranked)
                .containsExactly(3L, 0L);
    }

    @Test
    void recoverTombstoneKeepsAnArchivedPeriodClosedInALostShard() {
        delete(shard(live).record());
        live.lossRecovery()
                .run(
                        List.of(day(9)),
                        List.of(),
                        new JournalPosition(0, Collections.nCopies(live.board().shards(), 0L)),
                        now());
        assertThat(List.of(periods.hasLeft(day(9)), periods.hasLeft(day(10)))).containsExactly(true, false);
    }

    private Period day(int number) {
        return live.board().storedPeriod("daily:2030-03-%02d".formatted(number));
    }
}
