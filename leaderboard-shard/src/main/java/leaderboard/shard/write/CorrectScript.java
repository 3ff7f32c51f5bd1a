package leaderboard.shard.write;

import java.util.List;
import leaderboard.core.period.Period;
import leaderboard.shard.key.Shard;
import leaderboard.shard.redis.Call;
import leaderboard.shard.redis.Redis;
import leaderboard.shard.redis.Script;

/** Replaces some entries of one period in one shard. */
final class CorrectScript {
    private static final Script SCRIPT = Script.load("correct");

    private CorrectScript() {}

    /** Returns false, and changes nothing, when the period is sealed. */
    static boolean run(
            Redis redis, Shard shard, Period period, String waiting, List<Corrections.Replacement> replacements) {
        Call call = shard.call(SCRIPT, period, waiting, shard.board().league(period) != null);
        replacements.forEach(one -> call.with(
                one.player().bytes(),
                one.expected(),
                one.state().value(),
                one.state().metadata()));
        return redis.run(shard.journaled(call)).bytes(0).equals("done");
    }
}
