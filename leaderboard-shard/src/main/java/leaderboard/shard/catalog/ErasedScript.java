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
     * The first shard gives out the number. If each shard counted for itself, one that lags could reach a number under which
     * rows had been cached before this erasure.
     */
    static void run(Redis redis, Board board) {
        long count = redis.run(SCRIPT.call(List.of(new Shard(board, 0).record()), "next"))
                .number(0);
        redis.run(Shard.all(board).stream()
                .skip(1)
                .map(shard -> SCRIPT.call(List.of(shard.record()), count))
                .toList());
    }
}
