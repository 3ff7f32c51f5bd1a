package leaderboard.shard.trim;

import leaderboard.core.order.Layout;
import leaderboard.core.period.Period;
import leaderboard.shard.batch.Cost;
import leaderboard.shard.key.Shard;
import leaderboard.shard.redis.Redis;
import leaderboard.shard.redis.Script;

/** Takes one step in lowering one shard's cut-off. */
final class TrimRefillScript {
    private static final Script SCRIPT = Script.load("trim_refill");

    private TrimRefillScript() {}

    static final String FIRST_CURSOR = "";
    static final String LAST_CURSOR = "0";

    /** Returns the next cursor. Refused as superseded when a trim has taken the token away. */
    static String run(Redis redis, Shard shard, Period period, String cutoff, String token, String cursor) {
        return redis.run(shard.call(
                        SCRIPT, period, cutoff, token, cursor, Cost.UPDATES_PER_STEP, cutoff.equals(Layout.END)))
                .bytes(0);
    }
}
