package leaderboard.shard.catalog;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import leaderboard.shard.board.Board;
import leaderboard.shard.period.Period;
import leaderboard.shard.redis.Refusal;
import org.springframework.stereotype.Component;

/**
 * The boards that this instance has found to have lost data. A write sees only its own shard, so this is what stops a
 * board's other shards from going on as if all were well.
 */
@Component
public final class Losses {
    private final Sizes sizes;

    /** By incarnation, a period in which the loss shows. */
    private final Cache<Long, Period> known =
            Caffeine.newBuilder().maximumSize(10_000).build();

    public Losses(Sizes sizes) {
        this.sizes = sizes;
    }

    public void note(Board board, Period period) {
        known.put(board.incarnation(), period);
    }

    public boolean isKnown(Board board) {
        return known.getIfPresent(board.incarnation()) != null;
    }

    /** Returns the board if it has been restored or its loss accepted, and otherwise throws that data is lost. */
    public Board recheck(Board board) {
        Period period = known.getIfPresent(board.incarnation());
        if (period != null) {
            try {
                sizes.of(board, period);
            } catch (Refusal refusal) {
                if (refusal.reason() != Refusal.Reason.GONE) {
                    throw refusal.toProblem();
                }
            }
            known.invalidate(board.incarnation());
        }
        return board;
    }
}
