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

    /** Does one run's worth in a shard, and returns how many players it changed. */
    static long run(Redis redis, Shard shard, Period window, long now) {
        Board board = shard.board();
        return redis.run(shard.journaled(shard.call(
                        SCRIPT,
                        window,
                        board.windows().start(window, now) / Times.SECOND,
                        board.tieBreakLabel(),
                        Cost.BUDGET / Cost.ofUpdate(board, window))))
                .number(0);
    }
}
