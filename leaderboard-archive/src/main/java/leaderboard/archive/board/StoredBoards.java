package leaderboard.archive.board;

import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import leaderboard.archive.retention.Retention;
import leaderboard.archive.sql.BoardRow;
import leaderboard.archive.sql.BoardTable;
import leaderboard.archive.sql.PeriodTable;
import leaderboard.archive.sql.SnapshotTable;
import leaderboard.archive.sql.TaskTable;
import leaderboard.core.board.Board;
import leaderboard.core.board.Definition;
import leaderboard.core.journal.Snapshot;
import leaderboard.core.period.Cadence;
import leaderboard.core.store.Refusal;
import leaderboard.core.value.Labels;
import leaderboard.core.value.Problem;
import leaderboard.core.value.Times;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * The boards' definitions, of which Redis holds a copy. A change is committed here first and marked unpublished, so that
 * whoever comes next can finish it after a crash.
 */
@Component
public final class StoredBoards {
    private final BoardTable table;
    private final PeriodTable periods;
    private final Retention retention;
    private final TaskTable tasks;
    private final SnapshotTable snapshots;
    private final TransactionTemplate transaction;
    private final Clock clock;

    StoredBoards(
            BoardTable table,
            PeriodTable periods,
            Retention retention,
            TaskTable tasks,
            SnapshotTable snapshots,
            TransactionTemplate transaction,
            Clock clock) {
        this.table = table;
        this.periods = periods;
        this.retention = retention;
        this.tasks = tasks;
        this.snapshots = snapshots;
        this.transaction = transaction;
        this.clock = clock;
    }

    public Optional<StoredBoard> find(String name) {
        return table.find(name)
                .map(row -> new StoredBoard(
                        row.toBoard(),
                        Labels.find(StoredBoard.State.class, row.state()).orElseThrow(),
                        row.unsettledSince() == null));
    }

    public Optional<Board> byIncarnation(long incarnation) {
        return table.byId(incarnation).map(BoardRow::toBoard);
    }

    /** Every board that has been created and is not being deleted. */
    public List<Board> ready() {
        return table.ready().stream().map(BoardRow::toBoard).toList();
    }

    /** The names of some boards that have been unpublished or paused for longer than this. */
    public List<String> unpublishedFor(Duration time) {
        return table.unpublished(Times.now(clock) - Times.micros(time)).stream()
                .map(BoardRow::name)
                .toList();
    }

    /** Returns false when the name is taken. */
    public boolean create(Board board) {
        try {
            transaction.executeWithoutResult(_ -> {
                table.insert(row(board, StoredBoard.State.CREATING));
                tasks.create(board.incarnation(), board.nextSnapshot(Times.now(clock)));
                snapshots.put(Snapshot.empty(board, Times.now(clock)));
            });
            return true;
        } catch (DuplicateKeyException e) {
            return false;
        }
    }

    /** Puts back a board that MySQL has lost. It has no snapshot until the next is taken. */
    public void restore(Board board) {
        transaction.executeWithoutResult(_ -> {
            table.insert(row(board, StoredBoard.State.READY));
            tasks.create(board.incarnation(), 0);
            tasks.useGeneration(board.incarnation(), board.placement().generation());
        });
    }

    /** Puts back a later version that MySQL has lost. */
    public void restoreVersion(Board board) {
        transaction.executeWithoutResult(_ -> {
            if (table.advance(row(board, StoredBoard.State.READY))) {
                tasks.useGeneration(board.incarnation(), board.placement().generation());
                board.definition()
                        .cadences()
                        .forEach((cadence, settings) -> changeKeep(board, cadence, settings.expiry(0), true));
            }
        });
    }

    /**
     * Stores the version that follows {@code current}, and applies any new {@code keep} to the board's archives in the
     * same commit. Refused as stale when another change got in first.
     *
     * @param force lets a shorter {@code keep} delete archives at once
     */
    public void replace(Board current, Board next, boolean force) {
        transaction.executeWithoutResult(_ -> {
            replace(row(next, StoredBoard.State.READY));
            if (current.condition().paused()
                    && current.condition().pausedUntil() <= Times.now(clock)
                    && !next.definition().equals(current.definition())) {
                // What was checked during the pause may no longer hold.
                throw new Refusal(Refusal.Reason.STALE);
            }
            schedule(current, next);
            next.definition().cadences().forEach((cadence, settings) -> {
                if (!Objects.equals(
                        settings.keep(), current.definition().of(cadence).keep())) {
                    changeKeep(next, cadence, settings.expiry(0), force);
                }
            });
        });
    }

    /** Refused as stale when another change got in first. */
    public void beginDeleting(Board current) {
        replace(row(current.next(), StoredBoard.State.DELETING));
    }

    /** Deletes the board's archives and events, and then the board. */
    public void finishDeleting(Board board) {
        retention.dropAll(board);
        table.delete(board.incarnation());
    }

    public void markReady(Board board) {
        table.markReady(board.incarnation());
    }

    /** Does nothing when the board has a later version, or is paused. */
    public void markPublished(Board board) {
        table.markPublished(board.incarnation(), board.version());
    }

    private void replace(BoardRow row) {
        if (!table.replace(row)) {
            throw new Refusal(Refusal.Reason.STALE);
        }
    }

    /** Asks for the work that new storage settings need. */
    private void schedule(Board current, Board next) {
        Definition.Storage before = current.definition().storage();
        Definition.Storage storage = next.definition().storage();
        if (!Objects.equals(before.shards(), storage.shards()) || current.shards() != next.shards()) {
            tasks.setWantedShards(
                    next.incarnation(), Objects.equals(storage.shards(), next.shards()) ? null : storage.shards());
        }
        if (!before.snapshotEvery().equals(storage.snapshotEvery())
                && snapshots.find(next.incarnation()).isPresent()) {
            tasks.setSnapshotDue(next.incarnation(), next.nextSnapshot(Times.now(clock)));
        }
    }

    private BoardRow row(Board board, StoredBoard.State state) {
        return BoardRow.of(board, Labels.of(state), Times.now(clock));
    }

    private void changeKeep(Board board, Cadence cadence, long keep, boolean force) {
        long now = Times.now(clock);
        long doomed = periods.countKeptButSealedBy(board.incarnation(), cadence.label(), now - keep, now);
        if (doomed > 0 && !force) {
            throw Problem.Code.BOARD_CONFLICT.because("cadences." + cadence.label() + ".keep would delete " + doomed
                    + " archived periods at once; add ?force=true to let it");
        }
        periods.setKeep(board.incarnation(), cadence.label(), keep);
    }
}
