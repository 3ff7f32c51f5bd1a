package leaderboard.shard.journal;

import java.util.List;
import leaderboard.core.journal.Cell;
import leaderboard.core.period.Period;
import leaderboard.core.period.WindowStep;
import leaderboard.shard.key.Shard;
import leaderboard.shard.redis.Call;
import leaderboard.shard.redis.Script;

/** Stores cells of one rolling window in a shard that is being rebuilt. */
final class LoadWindowScript {
    private static final Script SCRIPT = Script.load("load_window");

    private LoadWindowScript() {}

    static Call call(Shard shard, Period window, List<Cell> cells) {
        Call call = shard.call(SCRIPT, window, shard.board().tieBreakLabel());
        cells.forEach(cell -> call.with(
                cell.kind().letter(),
                cell.subject(),
                cell.value(),
                cell.step().map(WindowStep::second).orElse(0L)));
        return call;
    }
}
