package leaderboard.shard.journal;

import leaderboard.core.period.Period;
import leaderboard.shard.key.Shard;
import leaderboard.shard.redis.Call;
import leaderboard.shard.redis.Script;

/** Stores cells of one period in a shard that is being rebuilt. */
final class LoadPeriodScript {
    private static final Script SCRIPT = Script.load("load_period");

    private LoadPeriodScript() {}

    /** The cells are still to be added. */
    static Call call(Shard shard, Period period) {
        return shard.call(SCRIPT, period);
    }
}
