package leaderboard.shard.catalog;

import java.util.List;
import leaderboard.core.board.Board;
import leaderboard.shard.key.CatalogKeys;
import leaderboard.shard.redis.Commands;
import leaderboard.shard.redis.Redis;
import leaderboard.shard.redis.Script;

/** Lists a board's periods in the index. */
final class PeriodNamesScript {
    private static final Script SCRIPT = Script.load("period_names");

    private PeriodNamesScript() {}

    static List<String> run(Redis redis, Board board) {
        List<String> keys = List.of(CatalogKeys.BOARDS, CatalogKeys.periods(board));
        return Commands.allPages(
                after -> redis.run(SCRIPT.call(keys, after, Commands.STEP)).all());
    }
}
