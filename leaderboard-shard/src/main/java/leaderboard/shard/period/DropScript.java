package leaderboard.shard.period;

import leaderboard.core.board.Board;
import leaderboard.core.period.Period;
import leaderboard.core.value.Labels;
import leaderboard.shard.key.Shard;
import leaderboard.shard.redis.Redis;
import leaderboard.shard.redis.Script;

/** Removes a period from all of a board's shards. */
final class DropScript {
    private static final Script SCRIPT = Script.load("drop");

    private DropScript() {}

    /** The tombstone to leave. With none, the period can open again. */
    enum Leaves {
        HAD_ENTRIES,
        WAS_EMPTY,
        NOTHING
    }

    /** Returns false when it was to leave nothing, and some shard kept the period because it has entries. */
    static boolean run(Redis redis, Board board, Period period, Leaves leaves) {
        // Forgetting an empty period changes no data, and is what a board is paused for.
        Board unpaused = leaves == Leaves.NOTHING ? board.at(board.placement()) : board;
        return redis
                .run(Shard.all(unpaused).stream()
                        .map(shard -> shard.journaled(shard.call(SCRIPT, period, Labels.of(leaves))))
                        .toList())
                .stream()
                .allMatch(reply -> reply.number(0) == 1);
    }
}
