package leaderboard.shard.period;

import java.util.List;
import leaderboard.core.board.Board;
import leaderboard.core.period.Period;
import leaderboard.shard.key.Shard;
import leaderboard.shard.redis.Redis;
import leaderboard.shard.redis.Script;

/** Lets all of a board's shards take scores for periods. */
final class OpenScript {
    private static final Script SCRIPT = Script.load("open");

    private OpenScript() {}

    static void run(Redis redis, Board board, List<Period> periods) {
        redis.run(periods.stream()
                .flatMap(period -> Shard.callAll(board, SCRIPT, period).stream())
                .toList());
    }
}
