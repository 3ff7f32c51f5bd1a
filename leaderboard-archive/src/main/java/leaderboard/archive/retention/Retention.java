package leaderboard.archive.retention;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import leaderboard.archive.sql.ChangeTable;
import leaderboard.archive.sql.EventTable;
import leaderboard.archive.sql.GroupTable;
import leaderboard.archive.sql.PeriodRow;
import leaderboard.archive.sql.PeriodTable;
import leaderboard.archive.sql.SnapshotTable;
import leaderboard.archive.sql.StandingTable;
import leaderboard.archive.sql.TaskTable;
import leaderboard.archive.sql.TierTable;
import leaderboard.core.board.Board;
import leaderboard.core.concurrent.Steps;
import leaderboard.core.journal.BoardTask;
import leaderboard.core.period.Period;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Deletes archived periods. A period vanishes at once with its own row; its standings follow in bounded steps. */
@Component
public final class Retention {
    private static final int ROWS_PER_STEP = 5000;
    private static final int PERIODS_PER_STEP = 200;

    /** How long deleting a board waits for its rows to go before it leaves the rest to the job. */
    private static final Duration WHILE_THE_CALLER_WAITS = Duration.ofSeconds(2);

    private final PeriodTable periods;
    private final StandingTable standings;
    private final GroupTable groups;
    private final TierTable tiers;
    private final EventTable events;
    private final SnapshotTable snapshots;
    private final TaskTable tasks;
    private final ChangeTable changes;
    private final TransactionTemplate transaction;

    Retention(
            PeriodTable periods,
            StandingTable standings,
            GroupTable groups,
            TierTable tiers,
            EventTable events,
            SnapshotTable snapshots,
            TaskTable tasks,
            ChangeTable changes,
            TransactionTemplate transaction) {
        this.periods = periods;
        this.standings = standings;
        this.groups = groups;
        this.tiers = tiers;
        this.events = events;
        this.snapshots = snapshots;
        this.tasks = tasks;
        this.changes = changes;
        this.transaction = transaction;
    }

    /** Drops the periods whose {@code keep} has run out. Their events stay, so that a slow reader skips none. */
    public void expire(long now) {
        for (List<PeriodRow> rows = periods.expired(now); !rows.isEmpty(); rows = periods.expired(now)) {
            // Asked again under the lock, since keep may have just been lengthened.
            rows.forEach(
                    row -> drop(row.boardId(), row.name(), _ -> periods.isExpired(row.boardId(), row.name(), now)));
        }
    }

    /** Drops all that the archive has of a board. */
    public void dropAll(Board board) {
        List<PeriodRow> rows;
        do {
            rows = periods.ofBoard(board.incarnation(), "%", PERIODS_PER_STEP);
            rows.forEach(row -> drop(row.boardId(), row.name(), _ -> true));
        } while (!rows.isEmpty());
        Steps.repeat(() -> events.deleteSome(board.incarnation()));
        Steps.repeat(() -> tiers.deleteSome(board.incarnation()));
        transaction.executeWithoutResult(_ -> {
            tasks.lock(board.incarnation()).map(BoardTask::copying).ifPresent(standings::discard);
            for (SnapshotTable.Ranking ranking : snapshots.rankings(board.incarnation())) {
                standings.discard(ranking.attempt());
                snapshots.deleteRanking(board.incarnation(), ranking.name());
            }
        });
        purge(WHILE_THE_CALLER_WAITS);
    }

    /** Drops a copy that was begun and will not be finished. */
    public void dropUnpublished(Board board, Period period) {
        if (periods.find(board.incarnation(), period.name()).isPresent()) {
            drop(board.incarnation(), period.name(), row -> !row.isPublished());
        }
    }

    private void drop(long board, String name, Predicate<PeriodRow> still) {
        transaction.executeWithoutResult(_ -> periods.lock(board, name)
                .filter(still)
                .ifPresent(row -> {
                    if (row.attempt() != null) {
                        standings.discard(row.attempt());
                    }
                    changes.deletePending(board, name);
                    periods.delete(board, name);
                }));
    }

    /** Deletes discarded rows for about this long at most. */
    public void purge(Duration budget) {
        long deadline = System.nanoTime() + budget.toNanos();
        for (List<StandingTable.Discarded> some = standings.discarded();
                !some.isEmpty();
                some = standings.discarded()) {
            for (StandingTable.Discarded discarded : some) {
                Optional<Long> next = standings.nextPosition(discarded.attempt(), Integer.MIN_VALUE);
                while (next.isPresent()) {
                    if (isOver(deadline)) {
                        return;
                    }
                    long end = next.get() + ROWS_PER_STEP;
                    standings.deleteRange(discarded.attempt(), next.get(), end - 1);
                    next = standings.nextPosition(discarded.attempt(), end);
                }
                while (groups.deleteSomeMembers(discarded.attempt()) || groups.deleteSomeTotals(discarded.attempt())) {
                    if (isOver(deadline)) {
                        return;
                    }
                }
                standings.purged(discarded.id());
            }
        }
    }

    private static boolean isOver(long deadline) {
        return System.nanoTime() - deadline > 0 || Thread.currentThread().isInterrupted();
    }
}
