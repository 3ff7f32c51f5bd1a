package leaderboard.shard.write;

import java.time.Clock;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import leaderboard.core.board.Board;
import leaderboard.core.concurrent.Futures;
import leaderboard.core.period.Period;
import leaderboard.core.score.Outcome;
import leaderboard.core.score.Submission;
import leaderboard.core.store.Refusal;
import leaderboard.core.value.Problem;
import leaderboard.core.value.Times;
import leaderboard.shard.batch.Cost;
import leaderboard.shard.batch.RequestBatchers;
import leaderboard.shard.key.Shard;
import org.jspecify.annotations.Nullable;

/**
 * One try at sending submissions to their shards. Each shard gets its own in order, one budget's worth at a time, and
 * gets no more after one that fails. Single submissions, batches and imports all go through here.
 */
public final class WriteRound {
    private final RequestBatchers batchers;
    private final PeriodOpener opener;
    private final Clock clock;
    private final WriteScript.@Nullable ImportPosition position;
    private final long now;
    private final Map<Shard, Run> runs = new LinkedHashMap<>();
    private final Map<Board, Set<Period>> opened = new HashMap<>();
    private @Nullable Refusal refusal;

    /** The writes for one shard, of which those before {@code next} have their outcomes. */
    private static final class Run {
        final Shard shard;
        final List<Write> writes = new ArrayList<>();
        final List<Consumer<Outcome>> receivers = new ArrayList<>();
        int next;
        boolean hasOpened;

        Run(Shard shard) {
            this.shard = shard;
        }

        boolean isDone() {
            return next == writes.size();
        }

        void finishNext(Outcome outcome) {
            receivers.get(next++).accept(outcome);
        }
    }

    WriteRound(
            RequestBatchers batchers, PeriodOpener opener, Clock clock, WriteScript.@Nullable ImportPosition position) {
        this.batchers = batchers;
        this.opener = opener;
        this.clock = clock;
        this.position = position;
        this.now = Times.now(clock);
    }

    /** The receiver is given the outcome, unless the submission is refused and needs another round. */
    public void add(Board board, Submission submission, Consumer<Outcome> receiver) {
        if (board.condition().holdsSubmissionsAt(now)) {
            refuse(new Refusal(Refusal.Reason.STALE));
            return;
        }
        Run run = runs.computeIfAbsent(Shard.of(board, submission.player()), Run::new);
        run.writes.add(Write.of(board, submission, now, position != null));
        run.receivers.add(receiver);
    }

    /** Notes that a submission had to be left out of this round. */
    public void refuse(Refusal reason) {
        refusal = reason;
    }

    /** Sends all that it can, and then throws a refusal if any submission is left with no outcome. */
    public void send() {
        Deque<Run> waiting = new ArrayDeque<>(runs.values());
        while (!waiting.isEmpty()) {
            sendStep(waiting);
        }
        if (refusal != null) {
            throw refusal;
        }
    }

    /** Sends one budget's worth and waits for it, so that a large batch takes turns with other requests. */
    private void sendStep(Deque<Run> waiting) {
        RequestBatchers.RequestGroup group = batchers.group();
        List<Runnable> receivers = new ArrayList<>();
        int spent = 0;
        while (spent < Cost.BUDGET && !waiting.isEmpty()) {
            Run run = waiting.remove();
            int end = run.next;
            int cost = 0;
            while (end < run.writes.size() && spent + cost < Cost.BUDGET) {
                cost += run.writes.get(end++).cost(run.shard.board());
            }
            List<Write> slice = run.writes.subList(run.next, end);
            CompletableFuture<List<Outcome>> results = group.add(script(run), slice, cost);
            receivers.add(() -> {
                if (receive(run, slice.size(), results) && !run.isDone()) {
                    waiting.addFirst(run);
                }
            });
            spent += cost;
        }
        group.send();
        receivers.forEach(Runnable::run);
    }

    private WriteScript script(Run run) {
        return new WriteScript(run.shard, clock, position == null ? null : position.plus(run.next));
    }

    /** Returns whether the run may go on in this round. */
    private boolean receive(Run run, int sent, CompletableFuture<List<Outcome>> results) {
        try {
            Futures.await(results).forEach(run::finishNext);
            return true;
        } catch (Refusal refused) {
            if (refused.reason() == Refusal.Reason.UNOPENED && !run.hasOpened) {
                return open(run);
            }
            refusal = refused;
        } catch (Problem problem) {
            fail(run, sent, problem);
        }
        return false;
    }

    /** Opens the periods that the rest of the run needs. Returns whether that worked. */
    private boolean open(Run run) {
        run.hasOpened = true;
        Board board = run.shard.board();
        try {
            opener.open(
                    board,
                    run.writes.subList(run.next, run.writes.size()),
                    opened.computeIfAbsent(board, _ -> new HashSet<>()));
            return true;
        } catch (Refusal refused) {
            refusal = refused;
        } catch (Problem problem) {
            fail(run, 0, problem);
        }
        return false;
    }

    /** Fails the rest of the run. Only the {@code sent} writes went to Redis, so only their outcome can be unknown. */
    private static void fail(Run run, int sent, Problem problem) {
        Problem unsent = problem.code() == Problem.Code.OUTCOME_UNKNOWN
                ? Problem.Code.UNAVAILABLE.because("Redis is not answering; try again", problem)
                : problem;
        for (int i = 0; !run.isDone(); i++) {
            run.finishNext(new Outcome.Failed(i < sent ? problem : unsent));
        }
    }
}
