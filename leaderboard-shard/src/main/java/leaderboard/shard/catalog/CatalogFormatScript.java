package leaderboard.shard.catalog;

import java.util.List;
import leaderboard.shard.key.CatalogKeys;
import leaderboard.shard.redis.Redis;
import leaderboard.shard.redis.Script;

/** Records the version of the stored format. */
final class CatalogFormatScript {
    private static final Script SCRIPT = Script.load("catalog_format");

    private CatalogFormatScript() {}

    static void run(Redis redis, int format) {
        redis.run(SCRIPT.call(List.of(CatalogKeys.BOARDS), format));
    }
}
