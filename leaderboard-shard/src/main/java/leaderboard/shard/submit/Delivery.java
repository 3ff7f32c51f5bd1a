package leaderboard.shard.submit;

import java.time.Clock;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import leaderboard.shard.board.Board;
import leaderboard.shard.catalog.Boards;
import leaderboard.shard.catalog.Losses;
import leaderboard.shard.period.Period;
import leaderboard.shard.redis.Lanes;
import leaderboard.shard.redis.Patience;
import leaderboard.shard.redis.Refusal;
import leaderboard.shard.redis.Shard;
import leaderboard.shard.value.Problem;
import leaderboard.shard.value.Times;
import org.jspecify.annotations.Nullable;

/** One call's submissions on their way. Each round sends all that are left, and keeps those that were refused. */
final class Delivery {
    private final Means means;
    private final List<Submitter.Addressed> submissions;
    private final @Nullable Outcome[] outcomes;
    private final Patience patience = new Patience();
    private final Map<Board, Set<Period>> opened = new HashMap<>();
    private @Nullable Refusal refusal;

    /** What all deliveries use. */
    record Means(Boards boards, Losses losses, Lanes lanes, PeriodOpener opener, Clock clock) {}

    /** A board, or the problem that all of its submissions fail with. */
    private sealed interface Loaded {}

    private record Found(Board board) implements Loaded {}

    private record Unusable(Problem problem) implements Loaded {}

    /** The submissions for one shard, sent one bounded slice at a time and stopped by the first failure. */
    private static final class Run {
        final Shard shard;
        final List<Integer> indexes = new ArrayList<>();
        final List<Write> writes = new ArrayList<>();
        int next;

        Run(Shard shard) {
            this.shard = shard;
        }
    }

    Delivery(Means means, List<Submitter.Addressed> submissions) {
        this.means = means;
        this.submissions = submissions;
        this.outcomes = new Outcome[submissions.size()];
    }

    List<Outcome> run() {
        for (Deque<Run> runs = route(false); !runs.isEmpty() || refusal != null; runs = route(true)) {
            while (!runs.isEmpty()) {
                sendWave(runs);
            }
            if (refusal == null || !pause(refusal)) {
                break;
            }
            refusal = null;
            opened.clear();
        }
        return Arrays.stream(outcomes).map(Objects::requireNonNull).toList();
    }

    private boolean pause(Refusal reason) {
        try {
            patience.after(reason);
            return true;
        } catch (Problem problem) {
            IntStream.range(0, outcomes.length)
                    .filter(i -> outcomes[i] == null)
                    .forEach(i -> outcomes[i] = new Outcome.Failed(problem));
            return false;
        }
    }

    private Deque<Run> route(boolean reload) {
        Map<String, Loaded> loaded = new HashMap<>();
        Map<Shard, Run> runs = new LinkedHashMap<>();
        long now = Times.now(means.clock);
        for (int i = 0; i < outcomes.length; i++) {
            if (outcomes[i] != null) {
                continue;
            }
            Submission submission = submissions.get(i).submission();
            switch (loaded.computeIfAbsent(submissions.get(i).board(), name -> load(name, reload))) {
                case Unusable(Problem problem) -> outcomes[i] = new Outcome.Failed(problem);
                case Found(Board board) when board.condition().paused() -> refusal = new Refusal(Refusal.Reason.STALE);
                case Found(Board board) -> {
                    Run run = runs.computeIfAbsent(Shard.of(board, submission.player()), Run::new);
                    run.indexes.add(i);
                    run.writes.add(Write.of(board, submission, now, false));
                }
            }
        }
        return new ArrayDeque<>(runs.values());
    }

    private Loaded load(String name, boolean reload) {
        try {
            Board board = reload ? means.boards.current(name) : means.boards.cached(name);
            return new Found(means.losses.isKnown(board) ? means.losses.recheck(means.boards.current(name)) : board);
        } catch (Problem problem) {
            return new Unusable(problem);
        }
    }

    /** Sends one budget's worth and waits for it, so that a large batch takes turns with other requests. */
    private void sendWave(Deque<Run> runs) {
        Lanes.Wave wave = means.lanes.wave();
        List<Runnable> receivers = new ArrayList<>();
        int spent = 0;
        while (spent < Lanes.BUDGET && !runs.isEmpty()) {
            Run run = runs.remove();
            int end = run.next;
            int cost = 0;
            while (end < run.writes.size() && spent + cost < Lanes.BUDGET) {
                cost += run.writes.get(end++).cost();
            }
            List<Write> slice = run.writes.subList(run.next, end);
            CompletableFuture<List<Outcome>> results = wave.add(new WriteBatch(run.shard, means.clock), slice, cost);
            receivers.add(() -> {
                if (receive(run, slice, results) && run.next < run.writes.size()) {
                    runs.addFirst(run);
                }
            });
            spent += cost;
        }
        wave.send();
        receivers.forEach(Runnable::run);
    }

    /** Returns whether the run may go on in this round. */
    private boolean receive(Run run, List<Write> slice, CompletableFuture<List<Outcome>> results) {
        try {
            for (Outcome outcome : Patience.await(results)) {
                outcomes[run.indexes.get(run.next++)] = outcome;
            }
            return true;
        } catch (Refusal refused) {
            refusal = refused;
            if (refused.reason() == Refusal.Reason.UNOPENED) {
                open(run);
            }
        } catch (Problem problem) {
            fail(run, slice.size(), problem);
        }
        return false;
    }

    private void open(Run run) {
        try {
            Board board = run.shard.board();
            means.opener.open(
                    board,
                    run.writes.subList(run.next, run.writes.size()),
                    opened.computeIfAbsent(board, _ -> new HashSet<>()));
            patience.progress();
        } catch (Refusal refused) {
            refusal = refused;
        } catch (Problem problem) {
            fail(run, 0, problem);
        }
    }

    /** Fails the rest of the run, of which {@code sent} went to Redis. */
    private void fail(Run run, int sent, Problem problem) {
        Board board = run.shard.board();
        // A deleted board's shards look lost.
        if (problem.code() == Problem.Code.DATA_LOST && !new Found(board).equals(load(board.name(), true))) {
            refusal = new Refusal(Refusal.Reason.STALE);
            return;
        }
        if (problem.code() == Problem.Code.DATA_LOST) {
            means.losses.note(board, Period.ALLTIME);
        }
        Problem unsent = problem.code() == Problem.Code.OUTCOME_UNKNOWN
                ? Problem.Code.UNAVAILABLE.because("Redis is not answering; try again", problem)
                : problem;
        for (int i = run.next; i < run.indexes.size(); i++) {
            outcomes[run.indexes.get(i)] = new Outcome.Failed(i - run.next < sent ? problem : unsent);
        }
    }
}
