package leaderboard.shard.trim;

import java.time.Duration;
import java.util.List;
import leaderboard.core.board.Board;
import leaderboard.shard.key.CatalogKeys;
import leaderboard.shard.redis.Redis;
import leaderboard.shard.redis.Script;

/** Takes, renews or gives up a board's lease on trimming. */
final class LeaseScript {
    private static final Script SCRIPT = Script.load("lease");

    private LeaseScript() {}

    /** Returns false when someone else holds the lease. A length of zero gives it up. */
    static boolean run(Redis redis, Board board, String holder, Duration length) {
        return redis.run(SCRIPT.call(List.of(CatalogKeys.trimLease(board)), holder, length.toMillis()))
                        .number(0)
                == 1;
    }
}
