package leaderboard.shard.period;

import leaderboard.core.period.Period;
import leaderboard.core.store.Seal;
import leaderboard.shard.batch.Cost;
import leaderboard.shard.key.Shard;
import leaderboard.shard.redis.Redis;
import leaderboard.shard.redis.Reply;
import leaderboard.shard.redis.Script;

/** Seals a period in one shard. */
final class SealScript {
    private static final Script SCRIPT = Script.load("seal");

    private SealScript() {}

    /** The seal that the shard holds, and its players. While it is not final, the shard needs another run. */
    record Result(Seal seal, long players, boolean isFinal) {}

    static Result run(Redis redis, Shard shard, Period period, Seal proposed) {
        Reply reply = redis.run(shard.journaled(shard.call(SCRIPT, period, proposed.pack(), Cost.UPDATES_PER_STEP)));
        return new Result(Seal.unpack(reply.bytes(0)), reply.number(1), reply.number(2) == 1);
    }
}
