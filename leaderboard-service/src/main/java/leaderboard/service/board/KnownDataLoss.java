package leaderboard.service.board;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import leaderboard.core.board.Board;
import leaderboard.core.period.Period;
import leaderboard.core.store.PeriodGone;
import leaderboard.core.value.Problem;
import org.springframework.stereotype.Component;

/**
 * The boards that this instance has found to have lost data. A write sees only its own shard, so this is what stops a
 * board's other shards from going on as if all were well.
 */
@Component
public final class KnownDataLoss {

    private final Boards boards;

    /** By incarnation, a period in which the loss shows. */
    private final Cache<Long, Period> known =
            Caffeine.newBuilder().maximumSize(10_000).build();

    KnownDataLoss(Boards boards) {
        this.boards = boards;
    }

    public void note(Board board, Period period) {
        known.put(board.incarnation(), period);
        boards.reportLost(board.name());
    }

    /**
     * Notes the loss that a write has met, and returns true. Returns false if the board has changed or cannot be loaded,
     * because the shards of a deleted board look lost too.
     */
    public boolean confirm(Board board) {
        if (known.getIfPresent(board.incarnation()) == null) {
            try {
                if (!boards.current(board.name()).equals(board)) {
                    return false;
                }
            } catch (Problem unloadable) {
                return false;
            }
            note(board, Period.ALLTIME);
        }
        return true;
    }

    /** Throws that data is lost if that has been noted, unless the board has been restored or its loss accepted since. */
    public void check(Board board) {
        Period period = known.getIfPresent(board.incarnation());
        if (period != null) {
            boards.run(board.name(), live -> {
                var _ = PeriodGone.unlessGone(() -> live.periods().size(period));
            });
            known.invalidate(board.incarnation());
        }
    }
}
