package leaderboard.shard.redis;

import java.util.List;
import leaderboard.shard.board.Board;

/** Single commands, for the small reads and writes that need no script of their own. The result is at index 0. */
public final class Commands {
    private static final Script RAW_READ = Script.load("raw_read");
    private static final Script RAW_WRITE = Script.load("raw_write");
    private static final Script SHARD_READ = Script.load("shard_read");
    private static final Script SHARD_WRITE = Script.load("shard_write");
    private static final Script CATALOG_WRITE = Script.load("catalog_write");
    private static final Script UNLINK = Script.load("unlink");

    private Commands() {}

    public static Call read(String command, String key, Object... arguments) {
        return RAW_READ.call(List.of(key), command).with(arguments);
    }

    public static Call write(String command, String key, Object... arguments) {
        return RAW_WRITE.call(List.of(key), command).with(arguments);
    }

    /** Refused when the shard is lost or the board has changed. */
    public static Call read(Shard shard, String command, String key, Object... arguments) {
        return SHARD_READ
                .call(List.of(shard.record(), key), shard.board().version(), command)
                .with(arguments);
    }

    /** Refused when the shard is lost or the board has changed. */
    public static Call write(Shard shard, String command, String key, Object... arguments) {
        return SHARD_WRITE
                .call(List.of(shard.record(), key), shard.board().version(), command)
                .with(arguments);
    }

    /** For one of the {@link CatalogKeys}; refused when the board has changed or is gone. */
    public static Call write(Board board, String command, String key, Object... arguments) {
        return CATALOG_WRITE
                .call(List.of(CatalogKeys.BOARDS, key), board.name(), board.incarnation(), board.version(), command)
                .with(arguments);
    }

    public static Call unlink(List<String> keys) {
        return UNLINK.call(keys);
    }

    /** Up to {@code limit} members of a sorted set of names, after the given one. */
    public static Call page(String key, String after, int limit) {
        return read("ZRANGEBYLEX", key, "(" + after, "+", "LIMIT", 0, limit);
    }
}
