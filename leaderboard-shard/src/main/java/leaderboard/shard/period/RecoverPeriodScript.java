package leaderboard.shard.period;

import leaderboard.core.board.Board;
import leaderboard.core.period.Period;
import leaderboard.shard.key.Shard;
import leaderboard.shard.redis.Redis;
import leaderboard.shard.redis.Script;

/** Makes what is left of a period usable again in all of a board's shards. */
final class RecoverPeriodScript {
    private static final Script SCRIPT = Script.load("recover_period");

    private RecoverPeriodScript() {}

    static void run(Redis redis, Board board, Period period, boolean beingSealed) {
        redis.run(Shard.callAll(board, SCRIPT, period, beingSealed));
    }
}
