package leaderboard.shard.catalog;

import java.util.List;
import leaderboard.core.board.Board;
import leaderboard.shard.key.Shard;
import leaderboard.shard.redis.Redis;
import leaderboard.shard.redis.Script;

/** Frees the receipts and rate-limit counts that have run out in a board's shards. */
final class TidyScript {
    private static final Script SCRIPT = Script.load("tidy");

    private TidyScript() {}

    static void run(Redis redis, Board board, long nowMillis) {
        long window = board.definition().dedupeWindow().toMillis();
        redis.run(Shard.all(board).stream()
                .map(shard -> SCRIPT.call(
                        List.of(shard.record(), shard.receipts(), shard.oldReceipts(), shard.limits()),
                        board.version(),
                        nowMillis,
                        window))
                .toList());
    }
}
