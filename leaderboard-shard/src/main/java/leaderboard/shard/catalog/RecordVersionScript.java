package leaderboard.shard.catalog;

import java.util.List;
import leaderboard.core.board.Board;
import leaderboard.shard.key.Shard;
import leaderboard.shard.redis.Redis;
import leaderboard.shard.redis.Script;

/** Tells all of a board's shards of its version. */
final class RecordVersionScript {
    private static final Script SCRIPT = Script.load("record_version");

    private RecordVersionScript() {}

    static void run(Redis redis, Board board, boolean createMissing) {
        redis.run(Shard.all(board).stream()
                .map(shard -> SCRIPT.call(List.of(shard.record(), shard.bans()), board.version(), createMissing))
                .toList());
    }
}
