package leaderboard.service.job;

import java.time.Duration;
import java.util.List;
import leaderboard.archive.retention.Retention;
import leaderboard.core.board.Board;
import leaderboard.core.job.JobFailureBackoff;
import leaderboard.service.board.Boards;
import leaderboard.service.board.Reconciler;
import leaderboard.service.clock.ClockCheck;
import leaderboard.service.player.Bans;
import leaderboard.shard.catalog.Catalog;
import org.springframework.stereotype.Component;

/** The small chores: trimming, finishing abandoned board changes, expiry, and freeing what has run out in Redis. */
@Component
public final class MaintenanceJobs {
    /** Boards are tidied a few at a time, so that thousands of idle ones cost next to nothing. */
    private static final int BOARDS_PER_TIDY = 50;

    private final Boards boards;
    private final Catalog catalog;
    private final Reconciler reconciler;
    private final Retention retention;
    private final Bans bans;
    private final JobFailureBackoff backoff;
    private final ClockCheck clocks;
    private volatile String lastTidied = "";

    MaintenanceJobs(
            Boards boards,
            Catalog catalog,
            Reconciler reconciler,
            Retention retention,
            Bans bans,
            JobFailureBackoff backoff,
            ClockCheck clocks) {
        this.boards = boards;
        this.catalog = catalog;
        this.reconciler = reconciler;
        this.retention = retention;
        this.bans = bans;
        this.backoff = backoff;
        this.clocks = clocks;
    }

    public void trim() {
        for (String board : boards.retrying(_ -> catalog.boardsToTrim())) {
            backoff.attempt(
                    "trim",
                    board,
                    () -> boards.handle(boards.current(board))
                            .run(live -> live.trimmer().trimIfFree(_ -> true, false)));
        }
    }

    public void repair() {
        reconciler
                .abandonedChanges()
                .forEach(board -> backoff.attempt("repair", board, () -> reconciler.finishChange(board)));
    }

    public void expire() {
        retention.expire(clocks.agreedNow());
        retention.purge(Duration.ofSeconds(5));
    }

    public void tidy() {
        List<Board> some = boards.list(lastTidied, BOARDS_PER_TIDY, _ -> true);
        lastTidied = some.size() < BOARDS_PER_TIDY ? "" : some.getLast().name();
        long now = clocks.agreedNow();
        for (Board board : some) {
            backoff.attempt(
                    "tidy",
                    board.name(),
                    () -> boards.run(board.name(), live -> {
                        live.records().tidy(now);
                        live.periods().joinOldTombstones(now);
                        live.imports().tidy(now);
                        // In case a crash has lost its place in the queue.
                        bans.schedule(board.name());
                    }));
        }
    }
}
