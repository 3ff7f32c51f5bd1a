package leaderboard.archive.board;

import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import leaderboard.archive.sql.BoardRow;
import leaderboard.archive.sql.BoardTable;
import leaderboard.archive.sql.Sql;
import leaderboard.shard.board.Board;
import leaderboard.shard.board.Names;
import leaderboard.shard.catalog.Boards;
import leaderboard.shard.redis.Patience;
import leaderboard.shard.redis.Refusal;
import leaderboard.shard.redis.SharedFetches;
import leaderboard.shard.value.Times;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Stores new versions of boards, one change to a board at a time across all instances. */
@Component
public final class Revisions {
    private static final long ABANDONED_AFTER = Times.micros(Duration.ofSeconds(10));

    private final BoardTable table;
    private final Settler settler;
    private final TransactionTemplate transaction;
    private final Clock clock;
    private final SharedFetches<String, Void, Board> invalidations = new SharedFetches<>();

    Revisions(BoardTable table, Settler settler, TransactionTemplate transaction, Clock clock) {
        this.table = table;
        this.settler = settler;
        this.transaction = transaction;
        this.clock = clock;
    }

    /** Runs a change on the board's latest version, and again if another change gets in first. */
    <T> T change(String name, Function<Board, T> change) {
        Patience patience = new Patience();
        while (true) {
            Board board = settler.settle(Names.board(name)).orElseThrow(() -> Boards.notFound(name));
            try {
                if (board.condition().paused()) {
                    throw new Refusal(Refusal.Reason.STALE);
                }
                return change.apply(board);
            } catch (Refusal refusal) {
                patience.after(refusal);
            }
        }
    }

    /** Commits the next version together with other SQL, and returns when every instance honours it. */
    Board store(Board next, String state, Runnable alongside) {
        Sql.begun(() -> {
            transaction.executeWithoutResult(_ -> {
                if (!table.replace(BoardRow.of(next, state, Times.now(clock)))) {
                    throw new Refusal(Refusal.Reason.STALE);
                }
                alongside.run();
            });
            settler.settle(next.name());
        });
        return next;
    }

    Board store(Board next) {
        return store(next, BoardRow.READY, () -> {});
    }

    /**
     * Runs a change while no submission can land, for one that depends on something staying empty. The change is given
     * the paused version and must store one that is not.
     */
    <T> T whilePaused(Board board, Function<Board, T> change) {
        Board paused = store(board.withPause(true));
        try {
            return change.apply(paused);
        } catch (RuntimeException e) {
            try {
                resume(paused);
            } catch (RuntimeException alsoFailed) {
                // The repair job resumes it. The caller must hear of the first failure, which may be a 504.
                e.addSuppressed(alsoFailed);
            }
            throw e;
        }
    }

    /** Makes every instance drop what it has cached about the board. */
    public void invalidate(String name) {
        // Any version later than the first one seen will do, so callers that race share one instead of taking turns.
        AtomicLong first = new AtomicLong(Long.MAX_VALUE);
        invalidations.get(
                name,
                () -> change(
                        name,
                        board -> board.version() > first.getAndAccumulate(board.version(), Math::min)
                                ? board
                                : store(board.next())));
    }

    /** The boards whose change was left unfinished some time ago. */
    public List<String> abandoned() {
        return table.unsettled(Times.now(clock) - ABANDONED_AFTER).stream()
                .map(BoardRow::name)
                .toList();
    }

    public void repair(String name) {
        settler.settle(name).filter(board -> board.condition().paused()).ifPresent(this::resume);
    }

    /** Does nothing when the board has moved on from that version. */
    private void resume(Board paused) {
        table.replace(BoardRow.of(paused.withPause(false), BoardRow.READY, Times.now(clock)));
        settler.settle(paused.name());
    }
}
