package leaderboard.archive.journal;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import leaderboard.archive.sql.TaskTable;
import leaderboard.core.board.Board;
import leaderboard.core.board.Placement;
import leaderboard.core.job.JobSettings;
import leaderboard.core.journal.BoardTask;
import leaderboard.core.journal.Snapshot;
import leaderboard.core.value.Times;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Which boards need a snapshot or a rebuild, and who is at work on each. */
@Component
public final class BoardTasks {

    private final TaskTable table;
    private final TransactionTemplate transaction;
    private final JobSettings settings;
    private volatile boolean stopping;

    BoardTasks(TaskTable table, TransactionTemplate transaction, JobSettings settings) {
        this.table = table;
        this.transaction = transaction;
        this.settings = settings;
    }

    public Optional<BoardTask> find(Board board) {
        return table.find(board.incarnation());
    }

    /** The names of some lost boards that can be rebuilt now. */
    public List<String> toRecover() {
        return table.toRecover(null);
    }

    /** Whether the board has a snapshot, and every instance has stored what it acknowledged before the loss. */
    public boolean canRecover(Board board) {
        return !table.toRecover(board.incarnation()).isEmpty();
    }

    /** The names of some boards that wait for a snapshot, for other shards, or to be cleaned up. */
    public List<String> toMaintain(long now) {
        return table.toMaintain(now);
    }

    /** Empty while someone else has the board's lease. */
    public Optional<Lease> claim(Board board) {
        long holder = ThreadLocalRandom.current().nextLong();
        return table.claim(board.incarnation(), holder, Times.micros(settings.lease()))
                ? Optional.of(new Lease(table, transaction, board, holder, settings.lease(), () -> stopping))
                : Optional.empty();
    }

    /** Makes this instance's holders give up, so that another need not wait for their leases. */
    public void stop() {
        stopping = true;
    }

    public void setSnapshotDue(Board board, long time) {
        table.setSnapshotDue(board.incarnation(), time);
    }

    /** A board in which nothing has changed since its snapshot is still skipped. */
    public void snapshotAllNow() {
        table.snapshotAllNow();
    }

    public void setRankedSnapshot(Board board, Snapshot snapshot) {
        table.setRankedSnapshot(board.incarnation(), snapshot.id());
    }

    /** Null withdraws the wish. */
    public void wantShards(Board board, @Nullable Integer shards) {
        table.setWantedShards(board.incarnation(), shards);
    }

    public void setSpare(Board board, Placement spare) {
        table.setSpare(board.incarnation(), spare.generation(), spare.shards());
    }

    public void clearSpare(Board board) {
        table.setSpare(board.incarnation(), null, null);
    }

    /** With no shard lost, it is one of their keys that has vanished. */
    public void markLost(Board board, int shards) {
        table.markLost(board.incarnation(), shards);
    }

    public void clearLoss(Board board) {
        table.clearLoss(board.incarnation());
    }
}
