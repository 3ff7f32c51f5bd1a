package leaderboard.shard.trim;

import leaderboard.core.period.Period;
import leaderboard.shard.batch.Cost;
import leaderboard.shard.key.Shard;
import leaderboard.shard.redis.Redis;
import leaderboard.shard.redis.Reply;
import leaderboard.shard.redis.Script;

/** Removes some of the entries of one shard that are all zero. */
final class TrimZerosScript {
    private static final Script SCRIPT = Script.load("trim_zeros");

    private TrimZerosScript() {}

    /** How many entries went, and the member to go on after, which is empty at the end. */
    record Step(long dropped, String last) {}

    /** The first step is after the empty string. */
    static Step run(Redis redis, Shard shard, Period period, String after) {
        Reply reply = redis.run(shard.journaled(shard.call(SCRIPT, period, after, Cost.UPDATES_PER_STEP)));
        return new Step(reply.number(0), reply.bytes(1));
    }
}
