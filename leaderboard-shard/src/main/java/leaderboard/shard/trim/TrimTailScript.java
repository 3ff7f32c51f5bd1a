package leaderboard.shard.trim;

import leaderboard.core.period.Period;
import leaderboard.shard.batch.Cost;
import leaderboard.shard.key.Shard;
import leaderboard.shard.redis.Redis;
import leaderboard.shard.redis.Reply;
import leaderboard.shard.redis.Script;

/** Raises one shard's cut-off, and unranks some of the members past it. */
final class TrimTailScript {
    private static final Script SCRIPT = Script.load("trim_tail");

    private TrimTailScript() {}

    record Step(long unranked, long remaining) {}

    static Step run(Redis redis, Shard shard, Period period, String cutoff, boolean dropZeros) {
        Reply reply = redis.run(shard.journaled(shard.call(SCRIPT, period, cutoff, Cost.BUDGET, dropZeros)));
        return new Step(reply.number(0), reply.number(1));
    }
}
