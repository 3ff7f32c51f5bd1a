package leaderboard.shard.catalog;

import java.util.List;
import leaderboard.core.board.Board;
import leaderboard.shard.key.Shard;
import leaderboard.shard.redis.Redis;
import leaderboard.shard.redis.Script;

/** Counts an erasure in all of a board's shards. */
final class ErasedScript {
    private static final Script SCRIPT = Script.load("erased");

    private ErasedScript() {}

    /**
     * The new count is above that of every shard. If each counted for itself, one that lags could reach a number under which
     * rows had been cached before this erasure.
     */
    static void run(Redis redis, Board board) {
        raise(redis, board, raise(redis, board, 0) + 1);
    }

    /** Returns the highest count. */
    private static long raise(Redis redis, Board board, long count) {
        return redis
                .run(Shard.all(board).stream()
                        .map(shard -> SCRIPT.call(List.of(shard.record()), count))
                        .toList())
                .stream()
                .mapToLong(reply -> reply.number(0))
                .max()
                .orElseThrow();
    }
}
