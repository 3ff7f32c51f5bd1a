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

    /** Whole days go at once. The time is the earlier of the one given and MySQL's. */
    public void run(long time) {
        long now = Math.min(time, tasks.now());
        for (JournalTable.Oldest oldest : journal.oldestOfAll()) {
            if (oldest.day() < dayOf(now)) {
                boards.byId(oldest.board()).map(BoardRow::toBoard).ifPresent(board -> expire(board, oldest.day(), now));
            }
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
        int day = dayOf(now - Times.micros(board.definition().storage().keepSubmissions()));
        if (oldestDay >= day) {
            return;
        }
        snapshots.find(board.incarnation()).map(Snapshot::position).ifPresent(covered -> {
            for (JournalTable.Latest latest : journal.latest(board.incarnation())) {
                Origin origin = latest.origin();
                Steps.repeat(() -> journal.first(origin)
                        .filter(first -> journal.deleteFirst(
                                origin, Math.min(first + ROWS_PER_STEP, covered.covers(origin)), day))
                        .isPresent());
            }
        });
    }

    private static int dayOf(long time) {
        return (int) TimeUnit.MICROSECONDS.toDays(time);
    }
}
