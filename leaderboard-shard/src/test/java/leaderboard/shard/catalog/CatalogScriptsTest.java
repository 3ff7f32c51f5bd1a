package leaderboard.shard.catalog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import leaderboard.core.board.Board;
import leaderboard.core.period.Period;
import leaderboard.core.score.Outcome;
import leaderboard.core.store.IndexedPeriod;
import leaderboard.core.store.PeriodGone;
import leaderboard.core.store.Refusal;
import leaderboard.core.value.Misconfiguration;
import leaderboard.core.value.Problem;
import leaderboard.core.value.Times;
import leaderboard.shard.LiveBoard;
import leaderboard.shard.OnRedis;
import leaderboard.shard.key.CatalogKeys;
import leaderboard.shard.key.Shard;
import leaderboard.shard.redis.Commands;
import org.junit.jupiter.api.Test;

class CatalogScriptsTest extends OnRedis {
    private final LiveBoard live = create("{'shards':3,'cadences':{'alltime':{'maxRanked':5}}}");
    private final Board board = live.board();
    private final PeriodQueues queues = new PeriodQueues(REDIS);

    @Test
    void catalogPutKeepsTheLaterVersion() {
        publish(board.next());
        catalog.put(board, catalog.deletions());
        assertThat(catalog.find(List.of("none", board.name()))).containsExactly(board.next());
    }

    @Test
    void catalogRemoveStopsAnEarlierReaderFromBringingTheBoardBack() {
        String deletions = catalog.deletions();
        catalog.remove(board);
        assertRefused(Refusal.Reason.SUPERSEDED, () -> catalog.put(board, deletions));
        assertThat(catalog.find(List.of(board.name()))).isEmpty();
        assertThat(catalog.boardsToTrim()).doesNotContain(board.name());
    }

    @Test
    void catalogFormatUpgradesTheFirstFormatAndRefusesALaterOne() {
        CatalogFormatScript.run(REDIS, Catalog.FORMAT + 1);
        assertThatThrownBy(catalog::checkFormat).isInstanceOf(Misconfiguration.class);
        CatalogFormatScript.run(REDIS, 1);
        catalog.checkFormat();
        assertThat(REDIS.commands().hashGet(CatalogKeys.BOARDS, "!format")).isEqualTo("2");
    }

    @Test
    void catalogUntrimNeedsTheCurrentVersion() {
        publish(board.next());
        assertRefused(Refusal.Reason.STALE, () -> catalog.stopTrimming(board));
        assertThat(catalog.boardsToTrim()).contains(board.name());
        catalog.stopTrimming(board.next());
        assertThat(catalog.boardsToTrim()).doesNotContain(board.name());
    }

    @Test
    void periodIndexNeverMovesAPeriodBackFromSealing() {
        Period day = board.period("daily", now());
        live.index().schedule(List.of(day));
        assertThat(waiting(PeriodQueues.Step.SEAL, board.due(day) - 1000)).isEmpty();
        assertThat(waiting(PeriodQueues.Step.SEAL, board.due(day))).containsExactly(day.name());
        live.index().beginSeal(day, now());
        live.index().schedule(List.of(day));
        assertThat(waiting(PeriodQueues.Step.SEAL, board.due(day))).isEmpty();
        assertThat(waiting(PeriodQueues.Step.ARCHIVE, now())).containsExactly(day.name());
        live.index().remove(day.name());
        assertThat(live.index().periods()).isEmpty();
    }

    @Test
    void periodNamesListsMoreThanOneStepButNotWhileTheCatalogueIsLost() {
        List<Period> days = IntStream.range(0, Commands.STEP + 1)
                .mapToObj(n -> board.period("daily", now() + n * 1440L * Times.MINUTE))
                .toList();
        live.index().schedule(days);
        assertThat(live.index().periods()).isEqualTo(days);
        REDIS.commands().hashDelete(CatalogKeys.BOARDS, List.of("!format"));
        assertRefused(Refusal.Reason.UNCATALOGUED, live.index()::periods);
    }

    @Test
    void recordVersionOnlyRisesAndMakesNoRecordUnlessAsked() {
        LiveBoard next = publish(board.next());
        live.records().announceVersion();
        assertRefused(Refusal.Reason.STALE, live.records()::requireCurrent);
        delete(shard(live).record());
        next.records().announceVersion();
        assertFails(Problem.Code.DATA_LOST, next.records()::requireCurrent);
    }

    @Test
    void erasedGivesEveryShardTheSameCountWhichStatusReads() {
        live.records().countErasure();
        live.records().countErasure();
        live.periods().drop(ALLTIME, true);
        assertThat(StatusScript.run(REDIS, Shard.all(board))).hasSize(3).containsOnly(new StatusScript.Status(1, 2));
        assertThatThrownBy(() -> ranking(live))
                .isInstanceOfSatisfying(
                        PeriodGone.class, gone -> assertThat(gone.erasures()).isEqualTo(2));
    }

    @Test
    void erasedCountsInTheWholeShardsAndLeavesALostOneLost() {
        live.records().countErasure();
        delete(shard(live).record());
        live.records().countErasure();
        assertThat(StatusScript.run(REDIS, Shard.all(board).subList(1, 3))).containsOnly(new StatusScript.Status(0, 2));
        assertFails(Problem.Code.DATA_LOST, live.records()::requireCurrent);
    }

    @Test
    void tidyKeepsAReceiptForAWholeWindowAndThenFreesIt() {
        String retry = "{'player':'ada','score':1,'id':'m'}";
        submit(live, retry);
        clock.set(clock.instant().plus(Duration.ofDays(1)));
        live.records().tidy(now());
        assertThat(submit(live, retry)).singleElement().isInstanceOf(Outcome.Duplicate.class);
        clock.set(clock.instant().plus(Duration.ofDays(1)));
        live.records().tidy(now());
        assertThat(REDIS.commands().hashScan(Shard.of(board, ADA).oldReceipts(), "*"))
                .isEmpty();
    }

    private List<String> waiting(PeriodQueues.Step step, long at) {
        return queues.waiting(step, at).stream()
                .filter(period -> period.board().equals(board.name()))
                .map(IndexedPeriod::period)
                .toList();
    }
}
