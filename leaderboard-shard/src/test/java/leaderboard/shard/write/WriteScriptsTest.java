package leaderboard.shard.write;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import leaderboard.core.board.Ban;
import leaderboard.core.score.ImportRun;
import leaderboard.core.score.Outcome;
import leaderboard.core.score.Submission;
import leaderboard.core.store.Refusal;
import leaderboard.core.value.PlayerId;
import leaderboard.core.value.Problem;
import leaderboard.core.value.Times;
import leaderboard.shard.LiveBoard;
import leaderboard.shard.OnRedis;
import leaderboard.shard.key.Shard;
import org.junit.jupiter.api.Test;

class WriteScriptsTest extends OnRedis {
    private final LiveBoard live = create("{'maxScore':9223372036854775000}");

    @Test
    void writeGivesEachSubmissionOfARunItsOwnOutcome() {
        live.bans().begin(Ban.Scope.BOARD, Map.of(PlayerId.parse("cheat"), Optional.of(Ban.UNEXPLAINED)));
        List<Outcome> outcomes = submit(
                live,
                "{'player':'ada','score':5,'id':'m'}",
                "{'player':'ada','score':5,'id':'m'}",
                "{'player':'ada','score':6,'id':'m'}",
                "{'player':'cheat','score':1}",
                "{'player':'ada','score':9223372036854775001}",
                "{'player':'ada','score':9223372036854775000,'cadences':['daily']}",
                "{'player':'ada','score':1000}",
                "{'player':'ada','score':1,'at':'2030-01-01T00:00:00Z','cadences':['daily']}",
                "{'player':'ada','score':2}");
        assertThat(outcomes)
                .map(outcome -> outcome instanceof Outcome.Failed(Problem problem)
                        ? problem.code().label()
                        : outcome.getClass().getSimpleName())
                .containsExactly(
                        "Taken",
                        "Duplicate",
                        "id-reused",
                        "player-banned",
                        "score-out-of-range",
                        "Taken",
                        "score-out-of-range",
                        "period-closed",
                        "Taken");
        assertThat(ranking(live)).containsExactly("ada=7");
    }

    @Test
    void writeChangesNothingUnderAnOldVersionOrWhilePaused() {
        LiveBoard paused = publish(live.board().pausedUntil(Times.FOREVER));
        assertRefused(Refusal.Reason.STALE, () -> fill(live, 1));
        assertRefused(Refusal.Reason.STALE, () -> fill(paused, 1));
        assertThat(ranking(paused)).isEmpty();
    }

    @Test
    void writeDoesNotHideAVanishedHash() {
        fill(live, 1);
        delete(shard(live).players(ALLTIME));
        assertThat(submit(live, "{'player':'ada','score':1}"))
                .singleElement()
                .extracting("problem.code")
                .isEqualTo(Problem.Code.DATA_LOST);
    }

    @Test
    void writeAppliesEachRowOfAnImportOnceAndImportOpenKeepsItsProgress() {
        live.bans().begin(Ban.Scope.BOARD, Map.of(PlayerId.parse("cheat"), Optional.of(Ban.UNEXPLAINED)));
        List<Submission> rows = Stream.of(
                        "{'player':'ada','score':1}",
                        "{'player':'cheat','score':1}",
                        "{'player':'ada','score':10,'at':'2030-01-01T00:00:00Z'}")
                .map(this::submission)
                .toList();
        ImportRun run = begin("file");
        live.imports().apply(run, new ImportWriter.Step(rows.subList(0, 2), 0, 1));
        live.imports().apply(begin("file"), new ImportWriter.Step(rows, 0, 1));
        assertThat(ranking(live)).containsExactly("ada=11");
        assertThat(live.imports().progress(run)).isEqualTo(new ImportRun.Progress(3, 1, 1));
        assertThat(live.imports().periods(run))
                .isEqualTo(Map.of(
                        "alltime",
                        new ImportRun.PeriodCounts(2, 1),
                        "daily:2030-03-10",
                        new ImportRun.PeriodCounts(1, 1)));
        assertFails(Problem.Code.DATA_LOST, () -> live.imports().apply(run, new ImportWriter.Step(rows, 4, 1)));
    }

    @Test
    void aShardThatRefusesDoesNotStopTheOthersOfItsRun() {
        LiveBoard sharded = create("{'shards':2}");
        fill(sharded, 20);
        delete(Shard.of(sharded.board(), ADA).record());
        assertThat(submit(
                        sharded,
                        "{'player':'ada','score':1}",
                        "{'player':'p1','score':1}",
                        "{'player':'p2','score':1}",
                        "{'player':'p3','score':1}",
                        "{'player':'p4','score':1}"))
                .hasAtLeastOneElementOfType(Outcome.Failed.class)
                .hasAtLeastOneElementOfType(Outcome.Taken.class);
    }

    @Test
    void twoSendsOfOneImportStepNeverShareARun() {
        WriteScript.ImportPosition start = new WriteScript.ImportPosition("i:run", 1, 0);
        assertThat(new WriteScript(shard(live), clock, start.plus(0)))
                .isNotEqualTo(new WriteScript(shard(live), clock, start.plus(0)));
        assertThat(new WriteScript(shard(live), clock, null)).isEqualTo(new WriteScript(shard(live), clock, null));
    }

    @Test
    void aFileSentManyTimesAtOnceAppliesEachRowOnce() throws InterruptedException {
        ImportRun run = begin("file");
        List<Submission> row = List.of(submission("{'player':'ada','score':1}"));
        try (ExecutorService senders = Executors.newVirtualThreadPerTaskExecutor()) {
            Callable<Object> send = Executors.callable(() -> IntStream.range(0, 50)
                    .forEach(rowsBefore -> live.imports().apply(run, new ImportWriter.Step(row, rowsBefore, 1))));
            assertThat(senders.invokeAll(Collections.nCopies(8, send)))
                    .allMatch(sent -> sent.state() == Future.State.SUCCESS);
        }
        assertThat(ranking(live)).containsExactly("ada=50");
    }

    @Test
    void importBeginIsRefusedWhenAnotherRunCameInBetween() {
        assertRefused(Refusal.Reason.SUPERSEDED, () -> live.imports().begin("file", _ -> begin("file")));
    }

    private ImportRun begin(String id) {
        return live.imports()
                .begin(
                        id,
                        known -> known.orElseGet(
                                () -> new ImportRun(id, "", UUID.randomUUID().toString(), 3, 0, now(), now(), true)));
    }
}
