package leaderboard.service.board;

import java.util.function.Consumer;
import java.util.function.Function;
import leaderboard.core.board.Board;
import leaderboard.core.store.Refusal;
import leaderboard.shard.LiveBoard;
import org.jspecify.annotations.Nullable;

/**
 * One board through a long piece of work, such as an import. Each step runs on the board's version at that moment, as
 * {@link Boards#call} does, and fails as not found once the board has been deleted, even if its name is in use again.
 */
public final class BoardHandle {
    private final Boards boards;
    private final Board started;

    BoardHandle(Boards boards, Board started) {
        this.boards = boards;
        this.started = started;
    }

    /** The board when the work began. Its fixed settings, such as the layout, still hold. */
    public Board started() {
        return started;
    }

    public <T extends @Nullable Object> T call(Function<LiveBoard, T> step) {
        return boards.retrying(attempt -> {
            LiveBoard live = attempt.board(started.name());
            if (live.board().incarnation() != started.incarnation()) {
                attempt.requireUnchanged(started.name());
                throw BoardCache.notFound(started.name());
            }
            // A lost shard checks no version, so the cached board could otherwise be older than the one that work began
            // with.
            if (live.board().version() < started.version()) {
                throw new Refusal(Refusal.Reason.STALE);
            }
            return step.apply(live);
        });
    }

    public void run(Consumer<LiveBoard> step) {
        call(live -> {
            step.accept(live);
            return true;
        });
    }
}
