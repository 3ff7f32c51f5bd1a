package leaderboard.service.journal;

import java.time.Clock;
import java.util.List;
import leaderboard.archive.event.EventLog;
import leaderboard.archive.journal.BoardTasks;
import leaderboard.archive.journal.Instances;
import leaderboard.archive.journal.Lease;
import leaderboard.archive.journal.Snapshots;
import leaderboard.archive.journal.StoredJournal;
import leaderboard.archive.read.ArchivedPeriods;
import leaderboard.core.board.Board;
import leaderboard.core.board.Games;
import leaderboard.core.journal.JournalPosition;
import leaderboard.core.value.Times;
import leaderboard.service.board.BoardHandle;
import leaderboard.service.board.BoardVersions;
import leaderboard.service.board.Boards;
import leaderboard.service.board.GameBans;
import leaderboard.service.board.StoreFailures;
import org.springframework.stereotype.Component;

/** Puts a board that cannot be rebuilt back into use with what Redis has left. Its live periods are then incomplete. */
@Component
final class AcceptedLoss {

    private final Boards boards;
    private final BoardVersions versions;
    private final Snapshots snapshots;
    private final StoredJournal journal;
    private final JournalCopier copier;
    private final BoardTasks tasks;
    private final EventLog events;
    private final ArchivedPeriods archive;
    private final Instances instances;
    private final GameBans gameBans;
    private final Clock clock;

    AcceptedLoss(
            Boards boards,
            BoardVersions versions,
            Snapshots snapshots,
            StoredJournal journal,
            JournalCopier copier,
            BoardTasks tasks,
            EventLog events,
            ArchivedPeriods archive,
            Instances instances,
            GameBans gameBans,
            Clock clock) {
        this.gameBans = gameBans;
        this.boards = boards;
        this.versions = versions;
        this.snapshots = snapshots;
        this.journal = journal;
        this.copier = copier;
        this.tasks = tasks;
        this.events = events;
        this.archive = archive;
        this.instances = instances;
        this.clock = clock;
    }

    void goOnWithout(Lease lease) {
        BoardHandle handle = boards.handle(lease.board());
        // The lost shards number their records on from MySQL's, so it must have them all.
        instances.awaitFlushed(copier::flushAndVouch);
        copier.copyUpToNow(handle);
        JournalPosition position =
                journal.positions(List.of(boards.current(lease.board().name()))).getFirst();
        long now = Times.now(clock);
        // The loss is recorded before the shards work again, so that no period is ever shown as whole.
        Board board = versions.change(lease.board().name(), live -> {
            Board next = live.board().withLossUpTo(now);
            return versions.replace(
                    live.board(),
                    next,
                    false,
                    replace -> lease.commit(() -> {
                        replace.run();
                        snapshots.forget(next);
                        tasks.setSnapshotDue(next, 0);
                        events.dataLost(next, null, now);
                    }));
        });
        StoreFailures.afterPartialChange(() -> {
            boards.handle(board)
                    .run(live -> live.lossRecovery()
                            .run(events.everArchived(board), archive.beingCopied(board), position, now));
            tasks.clearLoss(board);
        });
        if (!Games.isGame(board.name())) {
            StoreFailures.afterPartialChange(() -> gameBans.copyTo(board));
        }
    }
}
