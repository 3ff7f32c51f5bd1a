package leaderboard.shard.period;

import leaderboard.core.board.Board;
import leaderboard.core.period.Period;
import leaderboard.shard.key.Shard;
import leaderboard.shard.redis.Redis;
import leaderboard.shard.redis.Script;

/** Takes an archived period out of use in all of a board's shards, and keeps its keys. */
final class HoldScript {
    private static final Script SCRIPT = Script.load("hold");

    private HoldScript() {}

    static void run(Redis redis, Board board, Period period) {
        redis.run(Shard.all(board).stream()
                .map(shard -> shard.journaled(shard.call(SCRIPT, period)))
                .toList());
    }
}
