package leaderboard.shard.period;

import java.util.List;
import leaderboard.core.board.Board;
import leaderboard.core.period.Period;
import leaderboard.shard.key.Shard;
import leaderboard.shard.redis.Commands;
import leaderboard.shard.redis.Redis;
import leaderboard.shard.redis.Script;

/** Joins old tombstones in all of a board's shards. */
final class JoinTombstonesScript {
    private static final Script SCRIPT = Script.load("join_tombstones");

    private JoinTombstonesScript() {}

    /** Takes some of those before a period of their cadence, and returns whether there were any. */
    static boolean run(Redis redis, Board board, Period before, int kept) {
        return redis
                .run(Shard.all(board).stream()
                        .map(shard -> SCRIPT.call(
                                List.of(shard.record(), shard.tombstones()),
                                board.version(),
                                before.span(),
                                kept,
                                Commands.STEP))
                        .toList())
                .stream()
                .anyMatch(reply -> reply.number(0) > 0);
    }
}
