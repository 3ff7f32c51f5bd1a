package leaderboard.shard.period;

import leaderboard.core.board.Board;
import leaderboard.core.period.Period;
import leaderboard.core.value.Times;
import leaderboard.shard.batch.Cost;
import leaderboard.shard.key.Shard;
import leaderboard.shard.redis.Redis;
import leaderboard.shard.redis.Script;

/** Takes old steps out of a rolling window. */
final class SlideScript {
    private static final Script SCRIPT = Script.load("slide");

    private SlideScript() {}

    /** A run adds up about this many steps, if every player has all of theirs. */
    private static final int STEPS_PER_RUN = 30_000;

    /** Does one run's worth in a shard, and returns how many players it changed. */
    static long run(Redis redis, Shard shard, Period window, long now) {
        Board board = shard.board();
        return redis.run(shard.journaled(shard.call(
                        SCRIPT,
                        window,
                        board.windows().start(window, now) / Times.SECOND,
                        board.tieBreakLabel(),
                        Math.min(
                                Cost.UPDATES_PER_STEP,
                                STEPS_PER_RUN / board.windows().of(window).steps()))))
                .number(0);
    }
}
