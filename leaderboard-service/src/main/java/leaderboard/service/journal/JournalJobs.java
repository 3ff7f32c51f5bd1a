package leaderboard.service.journal;

import java.time.Clock;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import leaderboard.archive.journal.BoardTasks;
import leaderboard.archive.journal.Lease;
import leaderboard.core.board.Board;
import leaderboard.core.job.JobFailureBackoff;
import leaderboard.core.journal.BoardTask;
import leaderboard.core.value.Problem;
import leaderboard.core.value.Times;
import leaderboard.service.board.BoardHandle;
import leaderboard.service.board.Boards;
import leaderboard.service.board.RedisRoom;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** Starts the rebuilds and snapshots that boards wait for. Recoveries have their own threads, so no snapshot holds one up. */
@Component
public final class JournalJobs implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(JournalJobs.class);

    /** Enough that one huge board does not hold up the small ones, and few enough to fit a small heap. */
    private static final int THREADS = 2;

    private final Boards boards;
    private final BoardTasks tasks;
    private final Rebuilder rebuilder;
    private final Snapshotter snapshotter;
    private final BoardLeases leases;
    private final RedisRoom room;
    private final ProfileExpiry profiles;
    private final JobFailureBackoff backoff;
    private final Clock clock;
    private final Semaphore recovering = new Semaphore(THREADS);
    private final Semaphore maintaining = new Semaphore(THREADS);
    private volatile boolean closed;

    JournalJobs(
            Boards boards,
            BoardTasks tasks,
            Rebuilder rebuilder,
            Snapshotter snapshotter,
            BoardLeases leases,
            RedisRoom room,
            ProfileExpiry profiles,
            JobFailureBackoff backoff,
            Clock clock) {
        this.boards = boards;
        this.tasks = tasks;
        this.rebuilder = rebuilder;
        this.snapshotter = snapshotter;
        this.leases = leases;
        this.room = room;
        this.profiles = profiles;
        this.backoff = backoff;
        this.clock = clock;
    }

    /** Returns when the last board has got its thread, which may still be at work. */
    public void recoverLost() {
        start("recover", tasks.toRecover(), recovering, this::recover);
    }

    /** The same for snapshots, changes of shards, and cleaning up. */
    public void maintainDue() {
        start("snapshot", tasks.toMaintain(Times.now(clock)), maintaining, this::maintain);
    }

    private void start(String job, List<String> names, Semaphore threads, Consumer<Lease> work) {
        for (String name : names) {
            threads.acquireUninterruptibly();
            Thread.startVirtualThread(() -> {
                try {
                    if (!closed) {
                        backoff.attempt(
                                job,
                                name,
                                () -> leases.ifFree(boards.current(name), lease -> {
                                    work.accept(lease);
                                    return true;
                                }));
                    }
                } finally {
                    threads.release();
                }
            });
        }
    }

    void recover(Lease lease) {
        if (!tasks.canRecover(lease.board())) {
            return;
        }
        Board board = boards.current(lease.board().name());
        if (boards.handle(lease.board()).call(live -> live.periods().hasLostData())) {
            rebuildMakingRoom(lease, board);
            LOG.info("Rebuilt board {} from its snapshot and journal", board);
        } else {
            tasks.clearLoss(board);
        }
    }

    /** What is left of the board stays until its copy is whole, unless Redis cannot hold both. The next try then has room. */
    private void rebuildMakingRoom(Lease lease, Board board) {
        try {
            rebuilder.rebuild(lease, board.shards());
        } catch (Problem failed) {
            if (room.isFull()) {
                lease.requireHeld();
                boards.handle(board).run(live -> {
                    if (live.board().placement().equals(board.placement())) {
                        live.records().purgeShards();
                    }
                });
            }
            throw failed;
        }
    }

    private void maintain(Lease lease) {
        BoardTask task = lease.task();
        if (task.lostAt() != null) {
            return;
        }
        if (task.snapshotDue() <= Times.now(clock)) {
            snapshotter.takeIfChanged(lease);
            profiles.run(lease);
        }
        Integer shards = task.wantedShards();
        BoardHandle board = boards.handle(lease.board());
        if (shards != null && board.call(live -> !live.board().shouldMoveTo(shards))) {
            tasks.wantShards(lease.board(), null);
        } else if (shards != null && !board.call(live -> live.imports().anyUnfinished())) {
            board.run(live -> room.require(live, shards));
            snapshotter.storeCells(lease, _ -> {});
            rebuilder.rebuild(lease, shards);
            LOG.info("Board {} now has {} shards", lease.board(), shards);
        }
    }

    /** Returns when none of this instance's threads is at work. */
    public void awaitIdle() {
        for (Semaphore threads : List.of(recovering, maintaining)) {
            threads.acquireUninterruptibly(THREADS);
            threads.release(THREADS);
        }
    }

    @Override
    public void close() {
        closed = true;
        tasks.stop();
        awaitIdle();
    }
}
