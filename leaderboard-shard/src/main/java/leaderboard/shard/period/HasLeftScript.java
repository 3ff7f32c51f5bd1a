package leaderboard.shard.period;

import java.util.List;
import leaderboard.core.period.Period;
import leaderboard.shard.key.Shard;
import leaderboard.shard.redis.Redis;
import leaderboard.shard.redis.Script;

/** Asks whether a shard has a period's tombstone, or is lost. */
final class HasLeftScript {
    private static final Script SCRIPT = Script.load("has_left");

    private HasLeftScript() {}

    static boolean run(Redis redis, Shard shard, Period period) {
        return redis.run(SCRIPT.call(List.of(shard.record(), shard.tombstones()), period.span()))
                        .number(0)
                == 1;
    }
}
