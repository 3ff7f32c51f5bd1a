package leaderboard.service.journal;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Clock;
import java.time.Duration;
import java.util.Objects;
import leaderboard.archive.event.EventLog;
import leaderboard.archive.journal.BoardTasks;
import leaderboard.archive.journal.Lease;
import leaderboard.archive.journal.Snapshots;
import leaderboard.archive.journal.StoredJournal;
import leaderboard.core.board.Board;
import leaderboard.core.board.Placement;
import leaderboard.core.concurrent.BackgroundThrottle;
import leaderboard.core.journal.BoardTask;
import leaderboard.core.journal.Cell;
import leaderboard.core.journal.JournalPosition;
import leaderboard.core.journal.Origin;
import leaderboard.core.value.Problem;
import leaderboard.core.value.Times;
import leaderboard.service.board.BoardHandle;
import leaderboard.service.board.BoardVersions;
import leaderboard.service.board.Boards;
import leaderboard.shard.LiveBoard;
import leaderboard.shard.journal.Loader;
import org.springframework.stereotype.Component;

/**
 * Builds a new generation of a board's shards from its snapshot and journal, and switches the board to it. The old one stays
 * in use while the new one catches up, and changes wait only for the last few records. This serves both to recover from a
 * loss and to change the number of shards.
 */
@Component
final class Rebuilder {
    /** Changes are paused once catching up takes no longer than this. */
    private static final Duration SHORT_PASS = Duration.ofMillis(200);

    private static final int MAX_PASSES = 100;

    private static final int CELLS_PER_REPORT = 10_000;

    private final Boards boards;
    private final BoardVersions versions;
    private final Snapshots snapshots;
    private final StoredJournal journal;
    private final JournalCopier copier;
    private final BoardTasks tasks;
    private final EventLog events;
    private final BackgroundThrottle throttle;
    private final Clock clock;
    private final Counter reshards;
    private final Counter recoveries;

    Rebuilder(
            Boards boards,
            BoardVersions versions,
            Snapshots snapshots,
            StoredJournal journal,
            JournalCopier copier,
            BoardTasks tasks,
            EventLog events,
            BackgroundThrottle throttle,
            Clock clock,
            MeterRegistry meters) {
        this.boards = boards;
        this.versions = versions;
        this.snapshots = snapshots;
        this.journal = journal;
        this.copier = copier;
        this.tasks = tasks;
        this.events = events;
        this.throttle = throttle;
        this.clock = clock;
        reshards = meters.counter("leaderboard.rebuilds", "reason", "shards");
        recoveries = meters.counter("leaderboard.rebuilds", "reason", "loss");
    }

    /** After a crash or any other failure, the next holder of the lease deletes the new generation and starts again. */
    void rebuild(Lease lease, int shards) {
        BoardHandle board = boards.handle(lease.board());
        BoardTask task = lease.task();
        Placement target = new Placement(task.lastGeneration() + 1, shards);
        lease.commit(() -> tasks.setSpare(lease.board(), target));
        lease.reportRebuilt(0);
        try (Loader loader =
                board.call(live -> live.at(target).newLoader(() -> task.lostAt() == null && throttle.isBusy()))) {
            new Run(lease, board, task, target, loader).run();
        }
        (task.lostAt() == null ? reshards : recoveries).increment();
        purgeSpare(lease);
    }

    /** Deletes the generation that is not in use, if there is one. */
    void purgeSpare(Lease lease) {
        lease.task().spare().ifPresent(spare -> {
            // A switch that was committed and not published leaves the spare in the catalogue, so that is done first.
            versions.finishLastChange(lease.board().name());
            boards.handle(lease.board()).run(live -> {
                // The two are the same if MySQL has lost the commit of a switch.
                if (!spare.equals(live.board().placement())) {
                    live.at(spare).records().purgeShards();
                }
            });
            lease.commit(() -> tasks.clearSpare(lease.board()));
        });
    }

    private final class Run {
        private final Lease lease;
        private final BoardHandle board;
        private final BoardTask task;
        private final Placement target;
        private final Loader loader;
        private final Replay replay;
        private long cells;
        private Runnable rest = () -> {};

        Run(Lease lease, BoardHandle board, BoardTask task, Placement target, Loader loader) {
            this.lease = lease;
            this.board = board;
            this.task = task;
            this.target = target;
            this.loader = loader;
            long receiptsSince =
                    Times.now(clock) - Times.micros(lease.board().definition().dedupeWindow());
            replay = new Replay(journal, snapshots.find(lease.board()).orElseThrow(), receiptsSince, this::load);
        }

        void run() {
            // Catching up must outrun the writers, and callers wait for a recovery, so neither rests.
            rest = task.lostAt() == null ? throttle.newRests() : () -> {};
            replay.snapshot(snapshots);
            rest = () -> {};
            loader.flush();
            for (int pass = 0; catchUp().compareTo(SHORT_PASS) > 0; pass++) {
                if (pass == MAX_PASSES) {
                    throw Problem.Code.UNAVAILABLE.because("The board changes faster than its copy can follow");
                }
            }
            board.run(live -> dropArchived(live.at(target)));
            catchUp();
            versions.change(lease.board().name(), live -> {
                lease.requireHeld();
                return versions.whilePaused(live.board(), this::switchOver);
            });
        }

        private void load(Origin origin, Cell cell) {
            loader.add(origin, cell);
            rest.run();
            if (++cells % CELLS_PER_REPORT == 0) {
                lease.check();
                lease.reportRebuilt(cells);
            }
        }

        /** Returns how long it took. */
        private Duration catchUp() {
            long start = System.nanoTime();
            lease.check();
            JournalPosition position = copier.copyUpToNow(board);
            if (position.lostShards() > task.lostShards()) {
                // Instances may still hold records of those shards, so this loss needs its own wait for them.
                tasks.markLost(lease.board(), position.lostShards());
                throw Problem.Code.UNAVAILABLE.because("Redis lost more of the board during its rebuild");
            }
            Board latest = boards.current(lease.board().name());
            loader.follow(latest);
            replay.upTo(latest, position);
            loader.flush();
            return Duration.ofNanos(System.nanoTime() - start);
        }

        /** A period that was leaving Redis during the snapshot is only partly in it. */
        private void dropArchived(LiveBoard copy) {
            copy.index().inUse().stream()
                    .filter(period -> events.wasArchived(copy.board(), period))
                    .forEach(period -> loader.add(
                            Origin.of(copy.board(), 0), new Cell(Cell.Kind.GONE, period.name(), "", Cell.HAD_ENTRIES)));
        }

        private Board switchOver(LiveBoard paused) {
            Board current = paused.board();
            if (target.shards() != current.shards() && paused.imports().anyUnfinished()) {
                throw Problem.Code.UNAVAILABLE.because("An import began during the change of shards");
            }
            catchUp();
            long now = Times.now(clock);
            LiveBoard copy = paused.at(target);
            loader.finish(now).forEach(copy.imports()::restore);
            copier.drain(copy.board());
            copy.index().restore(now);
            long doubt = Math.min(
                    replay.gapSince(), Objects.requireNonNullElse(lease.task().doubtSince(), Times.FOREVER));
            boolean whole = doubt == Times.FOREVER;
            if (!whole && task.lostAt() == null) {
                throw Problem.Code.UNAVAILABLE.because(
                        "The journal has a gap, so the change of shards needs a new snapshot");
            }

            Board next = (whole ? current.resumed() : current.withLossUpTo(now)).at(target);
            return versions.replace(
                    current,
                    next,
                    false,
                    replace -> lease.commit(() -> {
                        replace.run();
                        tasks.setSpare(current, current.placement());
                        tasks.clearLoss(current);
                        events.boardRebuilt(current);
                        if (!whole) {
                            events.dataLost(current, doubt, Objects.requireNonNullElse(task.lostAt(), now));
                            tasks.setSnapshotDue(current, 0);
                        }
                    }));
        }
    }
}
