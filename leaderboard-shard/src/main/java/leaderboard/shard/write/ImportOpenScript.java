package leaderboard.shard.write;

import java.util.List;
import leaderboard.core.board.Board;
import leaderboard.shard.key.Shard;
import leaderboard.shard.redis.Redis;
import leaderboard.shard.redis.Script;

/** Lets all of a board's shards take the rows of an import. */
final class ImportOpenScript {
    private static final Script SCRIPT = Script.load("import_open");

    private ImportOpenScript() {}

    static void run(Redis redis, Board board, String field, String run) {
        redis.run(Shard.all(board).stream()
                .map(shard -> shard.journaled(SCRIPT.call(List.of(shard.record()), board.version(), field, run)))
                .toList());
    }
}
