package leaderboard.shard.period;

import java.util.ArrayList;
import java.util.List;
import leaderboard.core.board.Board;
import leaderboard.core.period.Period;
import leaderboard.core.store.PeriodSize;
import leaderboard.core.store.ShardSize;
import leaderboard.shard.key.Shard;
import leaderboard.shard.redis.Redis;
import leaderboard.shard.redis.Reply;
import leaderboard.shard.redis.Script;

/** Measures a period in all of a board's shards. */
final class StatsScript {
    private static final Script SCRIPT = Script.load("stats");

    private StatsScript() {}

    static PeriodSize run(Redis redis, Board board, Period period) {
        List<ShardSize> shards = new ArrayList<>();
        for (Reply reply : redis.run(Shard.callAll(board, SCRIPT, period))) {
            shards.add(new ShardSize(
                    shards.size(),
                    reply.number(0),
                    reply.number(1),
                    reply.number(2),
                    reply.number(3),
                    reply.number(4),
                    reply.number(5) == 1,
                    reply.number(6) == 1));
        }
        return new PeriodSize(period, shards);
    }
}
