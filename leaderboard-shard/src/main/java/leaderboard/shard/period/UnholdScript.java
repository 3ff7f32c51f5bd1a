package leaderboard.shard.period;

import leaderboard.core.board.Board;
import leaderboard.core.period.Period;
import leaderboard.shard.key.Shard;
import leaderboard.shard.redis.Redis;
import leaderboard.shard.redis.Script;

/** Puts a held period back into use in all of a board's shards. */
final class UnholdScript {
    private static final Script SCRIPT = Script.load("unhold");

    private UnholdScript() {}

    static void run(Redis redis, Board board, Period period) {
        redis.run(Shard.callAll(board, SCRIPT, period));
    }
}
