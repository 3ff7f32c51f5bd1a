package leaderboard.shard.catalog;

import java.util.List;
import leaderboard.core.board.Board;
import leaderboard.core.period.RollingWindow;
import leaderboard.core.value.Labels;
import leaderboard.shard.key.CatalogKeys;
import leaderboard.shard.redis.Call;
import leaderboard.shard.redis.Script;

/** Changes a period's place in the index. */
final class PeriodIndexScript {
    private static final Script SCRIPT = Script.load("period_index");

    private PeriodIndexScript() {}

    enum Action {
        DUE,
        SEAL,
        HOLD,
        REMOVE,
        FORGET
    }

    /** The time is in microseconds. */
    static Call call(Board board, String period, Action action, long time) {
        return SCRIPT.call(List.of(
                        CatalogKeys.BOARDS,
                        CatalogKeys.periods(board),
                        RollingWindow.isNamedBy(period) ? CatalogKeys.SLIDING : CatalogKeys.DUE,
                        CatalogKeys.SEALED,
                        CatalogKeys.HELD))
                .with(
                        board.name(),
                        board.incarnation(),
                        board.version(),
                        period,
                        Labels.of(action),
                        Math.ceilDiv(time, 1000));
    }
}
