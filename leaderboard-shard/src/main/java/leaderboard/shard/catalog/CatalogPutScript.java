package leaderboard.shard.catalog;

import java.util.List;
import leaderboard.core.board.Board;
import leaderboard.core.board.Games;
import leaderboard.core.value.Bytes;
import leaderboard.shard.key.CatalogKeys;
import leaderboard.shard.redis.Redis;
import leaderboard.shard.redis.Script;

/** Publishes a version of a board in the catalogue. */
final class CatalogPutScript {
    private static final Script SCRIPT = Script.load("catalog_put");

    private CatalogPutScript() {}

    /** Refused as superseded when any board has been deleted since {@code deletions} was read. */
    static void run(Redis redis, Board board, String deletions, String json, boolean trims) {
        redis.run(SCRIPT.call(List.of(CatalogKeys.BOARDS, CatalogKeys.NAMES, CatalogKeys.TRIMMED, CatalogKeys.GAMES))
                .with(
                        deletions,
                        board.name(),
                        board.incarnation(),
                        board.version(),
                        Bytes.ofText(json),
                        trims,
                        Games.isGame(board.name()) ? "" : board.definition().game()));
    }
}
