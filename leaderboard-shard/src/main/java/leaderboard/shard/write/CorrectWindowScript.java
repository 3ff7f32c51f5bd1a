package leaderboard.shard.write;

import java.util.List;
import leaderboard.core.period.Period;
import leaderboard.core.period.WindowStep;
import leaderboard.core.value.Chunks;
import leaderboard.shard.batch.Cost;
import leaderboard.shard.key.Shard;
import leaderboard.shard.redis.Call;
import leaderboard.shard.redis.Redis;
import leaderboard.shard.redis.Script;

/** Replaces some steps of one rolling window in one shard. */
final class CorrectWindowScript {
    private static final Script SCRIPT = Script.load("correct_window");

    private CorrectWindowScript() {}

    static void run(
            Redis redis, Shard shard, Period window, String waiting, List<Corrections.Replacement> replacements) {
        for (List<Corrections.Replacement> some : Chunks.of(replacements, Cost.UPDATES_PER_STEP)) {
            Call call = shard.call(SCRIPT, window, waiting, shard.board().tieBreakLabel());
            some.forEach(one -> call.with(
                    one.player().bytes(),
                    WindowStep.named(one.period()).orElseThrow().second(),
                    one.expected(),
                    one.state().value(),
                    one.state().metadata()));
            redis.run(shard.journaled(call));
        }
    }
}
