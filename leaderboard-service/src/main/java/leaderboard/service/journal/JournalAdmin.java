package leaderboard.service.journal;

import java.time.Duration;
import java.util.Optional;
import leaderboard.archive.journal.BoardTasks;
import leaderboard.archive.journal.Instances;
import leaderboard.archive.journal.Snapshots;
import leaderboard.archive.journal.VoidRuns;
import leaderboard.core.board.Board;
import leaderboard.core.concurrent.Futures;
import leaderboard.core.journal.BoardTask;
import leaderboard.core.journal.Snapshot;
import leaderboard.service.board.Boards;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** What an operator can ask of a board's journal and snapshots. */
@Component
public final class JournalAdmin {

    private final Boards boards;
    private final JournalJobs jobs;
    private final BoardLeases leases;
    private final VoidRuns voids;
    private final Snapshotter snapshotter;
    private final Verifier verifier;
    private final Snapshots snapshots;
    private final BoardTasks tasks;
    private final JournalBuffer buffer;
    private final Instances instances;
    private final LossWatch watch;
    private final AcceptedLoss accepted;

    JournalAdmin(
            Boards boards,
            JournalJobs jobs,
            BoardLeases leases,
            VoidRuns voids,
            Snapshotter snapshotter,
            Verifier verifier,
            Snapshots snapshots,
            BoardTasks tasks,
            JournalBuffer buffer,
            Instances instances,
            LossWatch watch,
            AcceptedLoss accepted) {
        this.boards = boards;
        this.jobs = jobs;
        this.leases = leases;
        this.voids = voids;
        this.snapshotter = snapshotter;
        this.verifier = verifier;
        this.snapshots = snapshots;
        this.tasks = tasks;
        this.buffer = buffer;
        this.instances = instances;
        this.watch = watch;
        this.accepted = accepted;
    }

    /**
     * The last four are null when there is none, and while MySQL is away.
     *
     * @param shards the number in use
     */
    public record Status(
            int shards,
            Duration journalLag,
            @Nullable Long snapshotAt,
            @Nullable Snapshotting snapshotting,
            @Nullable Rebuild rebuild,
            @Nullable Voiding voiding) {}

    /** A snapshot that is under way. */
    public record Snapshotting(int shardsCopied) {}

    /** A rebuild that is under way, into this many shards. */
    public record Rebuild(int shards, long cellsLoaded) {}

    /** A void that is under way, in submissions. */
    public record Voiding(long voided, long total) {}

    public Status status(String name) {
        Board board = boards.current(name);
        if (!instances.isInTouch()) {
            return new Status(board.shards(), buffer.lag(), null, null, null, null);
        }
        Optional<BoardTask> current = tasks.find(board);
        // A snapshot needs the lease and a whole board, so otherwise its blocks are not looked at.
        Snapshotting snapshotting = current.filter(task -> task.holder() != null && task.lostAt() == null)
                .flatMap(_ -> snapshots.shardsCopied(board))
                .map(Snapshotting::new)
                .orElse(null);
        Rebuild rebuild = current.flatMap(task -> task.spare()
                        .flatMap(target -> Optional.ofNullable(task.rebuiltCells())
                                .map(cells -> new Rebuild(target.shards(), cells))))
                .orElse(null);
        Long snapshotAt = snapshots
                .find(board)
                .filter(Snapshot::wasTaken)
                .map(Snapshot::takenAt)
                .orElse(null);
        return new Status(
                board.shards(),
                buffer.lag(),
                snapshotAt,
                snapshotting,
                rebuild,
                voids.progress(board)
                        .map(run -> new Voiding(run.voided(), run.total()))
                        .orElse(null));
    }

    /** Returns the snapshot's time. */
    public long snapshot(String name) {
        return leases.await(name, snapshotter::take);
    }

    public Verifier.Result verify(String name) {
        return leases.await(name, verifier::verify);
    }

    /**
     * Brings a board back after a loss, and does nothing to one that has lost nothing. A board that has a snapshot is rebuilt.
     *
     * @param force goes on with what Redis has left, even if the board could be rebuilt
     */
    public void acceptLoss(String name, boolean force) {
        leases.await(name, lease -> {
            if (!watch.markIfLost(lease.board())) {
                return false;
            }
            if (force || snapshots.find(lease.board()).isEmpty()) {
                accepted.goOnWithout(lease);
                return true;
            }
            while (!tasks.canRecover(lease.board())) {
                lease.check();
                Futures.sleep(BoardLeases.POLL);
            }
            jobs.recover(lease);
            return true;
        });
    }
}
