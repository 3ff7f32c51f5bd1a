package leaderboard.service.ranking;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import leaderboard.core.value.PlayerId;
import leaderboard.service.board.Boards;
import leaderboard.shard.LiveBoard;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Runs reads within their viewer's rate limit. */
@Component
public final class ViewerReads {

    private final Boards boards;

    ViewerReads(Boards boards) {
        this.boards = boards;
    }

    /** A read that has to be tried again counts once. With no viewer it is not limited. */
    public <T> T call(String board, @Nullable PlayerId viewer, Function<LiveBoard, T> read) {
        if (viewer == null) {
            return boards.call(board, read);
        }
        AtomicBoolean counted = new AtomicBoolean();
        return boards.call(board, live -> {
            if (!counted.get()) {
                counted.set(live.readLimiter().count(viewer));
            }
            return read.apply(live);
        });
    }
}
