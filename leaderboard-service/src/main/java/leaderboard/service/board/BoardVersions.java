package leaderboard.service.board;

import java.util.function.Consumer;
import java.util.function.Function;
import leaderboard.archive.board.StoredBoards;
import leaderboard.core.board.Board;
import leaderboard.core.board.Names;
import leaderboard.core.store.Refusal;
import leaderboard.core.value.Times;
import leaderboard.shard.LiveBoard;
import leaderboard.shard.LiveStore;
import org.springframework.stereotype.Component;

/** Stores new versions of boards, one change to a board at a time across all instances. */
@Component
public final class BoardVersions {

    private final StoredBoards stored;
    private final BoardPublisher publisher;
    private final Boards boards;
    private final LiveStore store;
    private final GameBans gameBans;

    BoardVersions(StoredBoards stored, BoardPublisher publisher, Boards boards, LiveStore store, GameBans gameBans) {
        this.gameBans = gameBans;
        this.stored = stored;
        this.publisher = publisher;
        this.boards = boards;
        this.store = store;
    }

    /** Runs a change on the board's latest version in MySQL, and again if another change gets in first. */
    public <T> T change(String name, Function<LiveBoard, T> change) {
        return boards.retrying(_ -> {
            Board board = publisher.publish(Names.stored(name)).orElseThrow(() -> BoardCache.notFound(name));
            if (board.condition().paused()) {
                throw new Refusal(Refusal.Reason.STALE);
            }
            return change.apply(store.of(board));
        });
    }

    /** Makes a new version with nothing else changed. */
    public void raise(String name) {
        change(name, live -> replace(live.board(), live.board().next(), false));
    }

    /** Publishes a version that was committed just before a crash. */
    public void finishLastChange(String name) {
        change(name, LiveBoard::board);
    }

    /**
     * Commits the next version, and returns it when every instance honours it.
     *
     * @param force lets a shorter {@code keep} delete archives at once
     */
    Board replace(Board current, Board next, boolean force) {
        return replace(current, next, force, Runnable::run);
    }

    /** The same within a transaction of the caller's, which is given the statements to run. */
    public Board replace(Board current, Board next, boolean force, Consumer<Runnable> transaction) {
        StoreFailures.afterPartialChange(() -> {
            transaction.accept(() -> stored.replace(current, next, force));
            publisher.publish(next.name());
        });
        return next;
    }

    Board delete(Board current) {
        StoreFailures.afterPartialChange(() -> {
            stored.beginDeleting(current);
            publisher.publish(current.name());
        });
        return current;
    }

    /**
     * Runs a change while nothing can alter the board's data. The change is given
     * the paused version, and must replace or delete it.
     */
    public <T> T whilePaused(Board board, Function<LiveBoard, T> change) {
        return whilePausedUntil(board, Times.FOREVER, change);
    }

    /** The same with a pause that holds up only submissions, and only until a time, so that a frozen MySQL cannot stop them. */
    <T> T whilePausedUntil(Board board, long until, Function<LiveBoard, T> change) {
        Board paused = replace(board, board.pausedUntil(until), false);
        try {
            return change.apply(store.of(paused));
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

    /** Does nothing when the board has moved on from that version. */
    void resume(Board paused) {
        if (paused.condition().awaitsGameBans()) {
            gameBans.copyTo(paused);
        }
        try {
            stored.replace(paused, paused.resumed(), false);
        } catch (Refusal refusal) {
            refusal.expect(Refusal.Reason.STALE);
        }
        publisher.publish(paused.name());
    }
}
