package leaderboard.shard.catalog;

import java.util.List;
import leaderboard.core.board.Board;
import leaderboard.shard.key.CatalogKeys;
import leaderboard.shard.redis.Redis;
import leaderboard.shard.redis.Script;

/** Takes a board off the trimming job's list. */
final class CatalogUntrimScript {
    private static final Script SCRIPT = Script.load("catalog_untrim");

    private CatalogUntrimScript() {}

    static void run(Redis redis, Board board) {
        redis.run(SCRIPT.call(
                List.of(CatalogKeys.BOARDS, CatalogKeys.TRIMMED), board.name(), board.incarnation(), board.version()));
    }
}
