package leaderboard.archive.job;

import java.time.Clock;
import java.time.Duration;
import java.util.List;
import leaderboard.archive.board.Revisions;
import leaderboard.archive.retention.Retention;
import leaderboard.shard.board.Board;
import leaderboard.shard.catalog.Boards;
import leaderboard.shard.catalog.ShardRecords;
import leaderboard.shard.submit.Imports;
import leaderboard.shard.trim.Trimmer;
import leaderboard.shard.value.Times;
import org.springframework.stereotype.Component;

/** The small chores: trimming, finishing abandoned board changes, expiry, and freeing what has run out in Redis. */
@Component
public final class Upkeep {
    /** Boards are tidied a few at a time, so that thousands of idle ones cost next to nothing. */
    private static final int BOARDS_PER_TIDY = 50;

    private final Boards boards;
    private final Trimmer trimmer;
    private final Revisions revisions;
    private final Retention retention;
    private final ShardRecords records;
    private final Imports imports;
    private final Setbacks setbacks;
    private final Clock clock;
    private volatile String lastTidied = "";

    Upkeep(
            Boards boards,
            Trimmer trimmer,
            Revisions revisions,
            Retention retention,
            ShardRecords records,
            Imports imports,
            Setbacks setbacks,
            Clock clock) {
        this.boards = boards;
        this.trimmer = trimmer;
        this.revisions = revisions;
        this.retention = retention;
        this.records = records;
        this.imports = imports;
        this.setbacks = setbacks;
        this.clock = clock;
    }

    public void trim() {
        trimmer.boardsToTrim().forEach(board -> setbacks.attempt("trim", board, () -> trimmer.trimIfFree(board)));
    }

    public void repair() {
        revisions.abandoned().forEach(board -> setbacks.attempt("repair", board, () -> revisions.repair(board)));
    }

    public void expire() {
        retention.expire();
        retention.purge(Duration.ofSeconds(5));
    }

    public void tidy() {
        List<Board> some = boards.list(lastTidied, BOARDS_PER_TIDY, _ -> true);
        lastTidied = some.size() < BOARDS_PER_TIDY ? "" : some.getLast().name();
        for (Board board : some) {
            setbacks.attempt(
                    "tidy",
                    board.name(),
                    () -> boards.run(board.name(), current -> {
                        records.tidy(current, Times.now(clock));
                        imports.tidy(current);
                    }));
        }
    }
}
