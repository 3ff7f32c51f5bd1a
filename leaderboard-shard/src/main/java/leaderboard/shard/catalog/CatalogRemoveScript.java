package leaderboard.shard.catalog;

import java.util.List;
import leaderboard.core.board.Board;
import leaderboard.shard.key.CatalogKeys;
import leaderboard.shard.redis.Redis;
import leaderboard.shard.redis.Script;

/** Takes one incarnation of a board out of the catalogue. */
final class CatalogRemoveScript {
    private static final Script SCRIPT = Script.load("catalog_remove");

    private CatalogRemoveScript() {}

    static void run(Redis redis, Board board) {
        redis.run(SCRIPT.call(
                List.of(CatalogKeys.BOARDS, CatalogKeys.NAMES, CatalogKeys.TRIMMED, CatalogKeys.GAMES),
                board.name(),
                board.incarnation(),
                board.definition().game()));
    }
}
