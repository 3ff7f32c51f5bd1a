package leaderboard.shard.write;

import java.util.List;
import leaderboard.core.board.Board;
import leaderboard.core.value.Bytes;
import leaderboard.shard.key.CatalogKeys;
import leaderboard.shard.redis.Redis;
import leaderboard.shard.redis.Script;
import org.jspecify.annotations.Nullable;

/** Records the run of an import. */
final class ImportBeginScript {
    private static final Script SCRIPT = Script.load("import_begin");

    private ImportBeginScript() {}

    /** Refused as superseded when the stored run is no longer the one that the caller has {@code seen}. */
    static void run(Redis redis, Board board, String id, @Nullable String seen, String run) {
        redis.run(SCRIPT.call(
                        List.of(CatalogKeys.BOARDS, CatalogKeys.imports(board)),
                        board.name(),
                        board.incarnation(),
                        board.version())
                .with(Bytes.ofText(id), seen == null ? "" : seen, run));
    }
}
