package leaderboard.service.score;

import io.micrometer.core.instrument.MeterRegistry;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import leaderboard.core.board.Board;
import leaderboard.core.score.Outcome;
import leaderboard.core.score.Submission;
import leaderboard.core.store.Refusal;
import leaderboard.core.value.Problem;
import leaderboard.service.board.Boards;
import leaderboard.service.board.KnownDataLoss;
import leaderboard.service.journal.JournalBuffer;
import leaderboard.service.ranking.PeriodReader;
import leaderboard.shard.LiveBoard;
import leaderboard.shard.write.ScoreWriter;
import leaderboard.shard.write.WriteRound;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.util.function.SingletonSupplier;

/** Records submissions: each exactly once, a player's in the order given, and one's failure never another's. */
@Component
public final class Submitter {

    /** A batch of this many is bulk work, which must not outrun the journal. */
    private static final int BULK = 100;

    private static final int MAX_PERIODS = 12;
    private static final long BYTES_PER_WRITE = 500;
    private static final long BYTES_PER_CHANGE = 200;
    private static final long BYTES_PER_PROBLEM = 1000;

    private final Boards boards;
    private final KnownDataLoss losses;
    private final ScoreWriter writer;
    private final PeriodReader periods;
    private final JournalBuffer journal;
    private final SubmissionMeters meters;

    Submitter(
            Boards boards,
            KnownDataLoss losses,
            ScoreWriter writer,
            PeriodReader periods,
            JournalBuffer journal,
            MeterRegistry meters) {
        this.journal = journal;
        this.boards = boards;
        this.losses = losses;
        this.writer = writer;
        this.periods = periods;
        this.meters = new SubmissionMeters(meters);
    }

    /** One submission of a call. */
    public sealed interface Item {}

    public record ForBoard(String board, Submission submission) implements Item {}

    /** One that could not be read. It gets its place among the outcomes, and is counted like any other. */
    public record Invalid(Problem problem) implements Item {}

    /**
     * Returns an outcome for each item, in the same order.
     *
     * @param reserveHeap is told how many bytes a batch's outcomes will take, and may refuse
     */
    public List<Outcome> submit(List<Item> items, LongConsumer reserveHeap) {
        if (items.size() > 1) {
            reserveHeap.accept(heap(items));
        }
        @Nullable Outcome[] results = new Outcome[items.size()];
        try {
            if (items.size() < BULK) {
                journal.requireRoom();
            } else {
                journal.awaitRoom();
            }
            boards.retrying(attempt -> sendRemaining(attempt, items, results));
        } catch (Problem gaveUp) {
            Arrays.setAll(results, i -> results[i] == null ? new Outcome.Failed(gaveUp) : results[i]);
        }
        List<Outcome> outcomes =
                Arrays.stream(results).map(Objects::requireNonNull).toList();
        outcomes.forEach(meters::count);
        return outcomes;
    }

    public CurrentEntries currentEntries(List<Outcome> outcomes, boolean withRanks) {
        return CurrentEntries.of(boards, periods, outcomes, withRanks);
    }

    /** An outcome holds the old and the new entry for each period. */
    private long heap(List<Item> items) {
        Map<String, Long> perItem = new HashMap<>();
        long bytes = 0;
        for (Item item : items) {
            if (item instanceof ForBoard(String name, Submission submission)) {
                bytes += perItem.computeIfAbsent(name, this::heapPerItem)
                        + 2L * MAX_PERIODS * submission.player().bytes().length();
            }
        }
        return bytes;
    }

    private long heapPerItem(String name) {
        try {
            Board board = boards.call(name, LiveBoard::board);
            return BYTES_PER_WRITE
                    + board.definition().periodsPerScore()
                            * (BYTES_PER_CHANGE + 2L * board.layout().valueLength());
        } catch (Problem failsLaterToo) {
            return BYTES_PER_PROBLEM;
        }
    }

    /** Sends the items that have no outcome yet. It is refused if some still have none, and the next attempt sends those. */
    private boolean sendRemaining(Boards.Attempt attempt, List<Item> items, @Nullable Outcome[] outcomes) {
        WriteRound round = writer.newRound();
        Map<String, BiConsumer<Submission, Consumer<Outcome>>> senders = new HashMap<>();
        for (int i = 0; i < outcomes.length; i++) {
            int index = i;
            if (items.get(i) instanceof Invalid(Problem problem)) {
                outcomes[i] = new Outcome.Failed(problem);
            } else if (outcomes[i] == null && items.get(i) instanceof ForBoard(String board, Submission submission)) {
                senders.computeIfAbsent(board, name -> sender(attempt, round, name))
                        .accept(submission, outcome -> outcomes[index] = outcome);
            }
        }
        round.send();
        if (Arrays.asList(outcomes).contains(null)) {
            throw new Refusal(Refusal.Reason.STALE);
        }
        return true;
    }

    /**
     * What adds one board's submissions to the round. If the board cannot be loaded they all get its problem or, after a
     * refusal, wait for the next attempt. Other boards go ahead either way.
     */
    private BiConsumer<Submission, Consumer<Outcome>> sender(Boards.Attempt attempt, WriteRound round, String name) {
        Board board;
        try {
            board = attempt.board(name).board();
            losses.check(board);
        } catch (Problem problem) {
            return (_, receiver) -> receiver.accept(new Outcome.Failed(problem));
        } catch (Refusal refusal) {
            return (_, _) -> round.refuse(refusal);
        }
        Supplier<Boolean> isLost = SingletonSupplier.of(() -> losses.confirm(board));
        return (submission, receiver) -> round.add(board, submission, outcome -> {
            if (!(outcome instanceof Outcome.Failed(Problem problem))
                    || problem.code() != Problem.Code.DATA_LOST
                    || isLost.get()) {
                receiver.accept(outcome);
            }
        });
    }
}
