package leaderboard.shard.journal;

import java.util.List;
import leaderboard.core.board.Board;
import leaderboard.shard.key.Shard;
import leaderboard.shard.redis.Redis;
import leaderboard.shard.redis.Script;

/** Ends the loading of all of a board's shards. */
final class LoadFinishScript {
    private static final Script SCRIPT = Script.load("load_finish");

    private LoadFinishScript() {}

    /** Throws that data is lost unless each shard holds as many steps as it was sent. */
    static void run(Redis redis, Board board, long[] steps, long nowMillis) {
        redis.run(Shard.all(board).stream()
                .map(shard -> shard.journaled(SCRIPT.call(
                        List.of(shard.record(), shard.bans()), board.version(), steps[shard.number()], nowMillis)))
                .toList());
    }
}
