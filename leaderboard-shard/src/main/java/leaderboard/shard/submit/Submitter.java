package leaderboard.shard.submit;

import io.micrometer.core.instrument.MeterRegistry;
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
import org.springframework.stereotype.Component;

/** Records submissions: each exactly once, a player's in the order given, and one's failure never another's. */
@Component
public final class Submitter {
    private final Boards boards;
    private final Losses losses;
    private final Lanes lanes;
    private final PeriodOpener opener;
    private final Clock clock;
    private final SubmissionMeters meters;

    public record Addressed(String board, Submission submission) {}

    Submitter(Boards boards, Losses losses, Lanes lanes, PeriodOpener opener, Clock clock, MeterRegistry meters) {
        this.boards = boards;
        this.losses = losses;
        this.lanes = lanes;
        this.opener = opener;
        this.clock = clock;
        this.meters = new SubmissionMeters(meters);
    }

    /** The outcome of a submission that was refused before it came here, counted like any other. */
    public Outcome refuse(Problem problem) {
        Outcome outcome = new Outcome.Failed(problem);
        meters.count(outcome);
        return outcome;
    }

    public Outcome submit(String board, Submission submission) {
        return submit(List.of(new Addressed(board, submission))).getFirst();
    }

    /** Returns an outcome for each submission, in the same order. */
    public List<Outcome> submit(List<Addressed> submissions) {
        List<Outcome> outcomes = new Delivery(submissions).run();
        outcomes.forEach(meters::count);
        return outcomes;
    }

    /** One call's submissions on their way. Each round sends all that are left, and keeps those that were refused. */
    private final class Delivery {
        private final List<Addressed> submissions;
        private final @Nullable Outcome[] outcomes;
        private final Patience patience = new Patience();
        private final Map<Board, Set<Period>> opened = new HashMap<>();
        private @Nullable Refusal refusal;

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

        Delivery(List<Addressed> submissions) {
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
            Map<String, Object> loaded = new HashMap<>();
            Map<Shard, Run> runs = new LinkedHashMap<>();
            long now = Times.now(clock);
            for (int i = 0; i < outcomes.length; i++) {
                if (outcomes[i] != null) {
                    continue;
                }
                Submission submission = submissions.get(i).submission();
                Object found = loaded.computeIfAbsent(submissions.get(i).board(), name -> load(name, reload));
                if (!(found instanceof Board board)) {
                    outcomes[i] = new Outcome.Failed((Problem) found);
                } else if (board.condition().paused()) {
                    refusal = new Refusal(Refusal.Reason.STALE);
                } else {
                    Run run = runs.computeIfAbsent(Shard.of(board, submission.player()), Run::new);
                    run.indexes.add(i);
                    run.writes.add(Write.of(board, submission, now, false));
                }
            }
            return new ArrayDeque<>(runs.values());
        }

        /** The board, or the problem that all of its submissions fail with. */
        private Object load(String name, boolean reload) {
            try {
                Board board = reload ? boards.current(name) : boards.cached(name);
                return losses.isKnown(board) ? losses.recheck(boards.current(name)) : board;
            } catch (Problem problem) {
                return problem;
            }
        }

        /** Sends one budget's worth and waits for it, so that a large batch takes turns with other requests. */
        private void sendWave(Deque<Run> runs) {
            Lanes.Wave wave = lanes.wave();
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
                CompletableFuture<List<Outcome>> results = wave.add(new WriteBatch(run.shard, clock), slice, cost);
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
                opener.open(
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
            if (problem.code() == Problem.Code.DATA_LOST && !board.equals(load(board.name(), true))) {
                refusal = new Refusal(Refusal.Reason.STALE);
                return;
            }
            if (problem.code() == Problem.Code.DATA_LOST) {
                losses.note(board, Period.ALLTIME);
            }
            Problem unsent = problem.code() == Problem.Code.OUTCOME_UNKNOWN
                    ? Problem.Code.UNAVAILABLE.because("Redis is not answering; try again", problem)
                    : problem;
            for (int i = run.next; i < run.indexes.size(); i++) {
                outcomes[run.indexes.get(i)] = new Outcome.Failed(i - run.next < sent ? problem : unsent);
            }
        }
    }
}
