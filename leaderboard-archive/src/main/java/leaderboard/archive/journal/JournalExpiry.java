package leaderboard.archive.journal;

import java.util.concurrent.TimeUnit;
import leaderboard.archive.sql.BoardRow;
import leaderboard.archive.sql.BoardTable;
import leaderboard.archive.sql.JournalTable;
import leaderboard.archive.sql.ProfileTable;
import leaderboard.archive.sql.SnapshotTable;
import leaderboard.archive.sql.TaskTable;
import leaderboard.core.board.Board;
import leaderboard.core.concurrent.Steps;
import leaderboard.core.journal.Origin;
import leaderboard.core.journal.Snapshot;
import leaderboard.core.value.Times;
import org.springframework.stereotype.Component;

/** Deletes the records that are past {@code keepSubmissions} and that a snapshot covers, and all that deleted boards have left. */
@Component
public final class JournalExpiry {
    private static final int ROWS_PER_STEP = 2000;

    /** A record is stamped by the clock of Redis, which may be a little behind that of its arrival. */
    private static final long STAMP_MARGIN = Times.MINUTE;

    private final JournalTable journal;
    private final SnapshotTable snapshots;
    private final BoardTable boards;
    private final TaskTable tasks;
    private final ProfileTable profiles;

    JournalExpiry(
            JournalTable journal, SnapshotTable snapshots, BoardTable boards, TaskTable tasks, ProfileTable profiles) {
        this.profiles = profiles;
        this.journal = journal;
        this.snapshots = snapshots;
        this.boards = boards;
        this.tasks = tasks;
    }

    /**  The time is the earlier of the one given and MySQL's. */
    public void run(long time) {
        long now = Math.min(time, tasks.now());
        for (JournalTable.Oldest oldest : journal.oldestOfAll()) {
            boards.byId(oldest.board()).map(BoardRow::toBoard).ifPresent(board -> expire(board, oldest.day(), now));
        }
        for (long deleted : journal.orphans()) {
            Steps.repeat(() -> journal.deleteSome(deleted));
        }
        for (long deleted : profiles.orphans()) {
            Steps.repeat(() -> profiles.deleteSome(deleted));
        }
        for (long deleted : snapshots.orphans()) {
            Steps.repeat(() -> snapshots.deleteOtherBlocks(deleted, 0));
        }
    }

    private void expire(Board board, int oldestDay, long now) {
        long before = now - Times.micros(board.definition().storage().keepSubmissions()) - STAMP_MARGIN;
        if (oldestDay > TimeUnit.MICROSECONDS.toDays(before)) {
            return;
        }
        snapshots.find(board.incarnation()).map(Snapshot::position).ifPresent(covered -> {
            for (JournalTable.Latest latest : journal.latest(board.incarnation())) {
                Origin origin = latest.origin();
                Steps.repeat(() -> journal.first(origin)
                        .filter(first -> journal.deleteFirst(
                                origin, Math.min(first + ROWS_PER_STEP, covered.covers(origin)), before / 1000))
                        .isPresent());
            }
        });
    }
}
