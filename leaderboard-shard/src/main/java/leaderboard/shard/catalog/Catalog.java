package leaderboard.shard.catalog;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import leaderboard.shard.board.Board;
import leaderboard.shard.board.DefinitionJson;
import leaderboard.shard.board.PastRewards;
import leaderboard.shard.redis.CatalogKeys;
import leaderboard.shard.redis.Commands;
import leaderboard.shard.redis.Redis;
import leaderboard.shard.redis.Refusal;
import leaderboard.shard.redis.Reply;
import leaderboard.shard.redis.Script;
import leaderboard.shard.value.Bytes;
import leaderboard.shard.value.Json;
import leaderboard.shard.value.Misconfiguration;
import leaderboard.shard.value.Times;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The copy of the definitions in Redis, which keeps the live path away from MySQL. */
@Component
public final class Catalog {
    /** The version of the keys, members and scripts' data. Its presence also says that the catalogue is whole. */
    static final int FORMAT = 2;

    /** Its data is valid in this format as it stands. Recording the new one keeps the older release from starting. */
    private static final String UPGRADABLE = "1";

    private static final Script PUT = Script.load("catalog_put");
    private static final Script REMOVE = Script.load("catalog_remove");
    private static final List<String> KEYS = List.of(CatalogKeys.BOARDS, CatalogKeys.NAMES, CatalogKeys.TRIMMED);

    private final Redis redis;

    public Catalog(Redis redis) {
        this.redis = redis;
        String format = field("!format");
        if (UPGRADABLE.equals(format)) {
            markWhole();
        } else if (format != null && !format.equals(Integer.toString(FORMAT))) {
            throw new Misconfiguration("LEADERBOARD_REDIS_URL names a Redis with data in format " + format
                    + "; this release reads format " + FORMAT + ", so run a later one");
        }
    }

    /** The boards of these names that exist, in the same order. Refused when the catalogue is not whole. */
    List<Board> find(List<String> names) {
        Reply entries = redis.run(
                        Commands.read("HMGET", CatalogKeys.BOARDS, "!format").with(names.toArray()))
                .list(0);
        if (entries.bytesOrNull(0) == null) {
            throw new Refusal(Refusal.Reason.UNCATALOGUED);
        }
        List<Board> boards = new ArrayList<>();
        for (int i = 0; i < names.size(); i++) {
            String entry = entries.bytesOrNull(i + 1);
            if (entry != null) {
                boards.add(decode(names.get(i), entry));
            }
        }
        return boards;
    }

    List<String> names(String after, int limit) {
        return redis.run(Commands.page(CatalogKeys.NAMES, after, limit)).list(0).all();
    }

    /** To be read before the board that is then given to {@link #put}. */
    public String deletions() {
        return Objects.requireNonNullElse(field("!deletions"), "0");
    }

    /** Refused as superseded when any board has been deleted since {@code deletions} was read. */
    public void put(Board board, String deletions) {
        ObjectNode json = Json.object()
                .put("paused", board.condition().paused())
                .put("lostBefore", board.condition().lostBefore())
                .set("pastRewards", board.pastRewards().toJson())
                .set("definition", DefinitionJson.write(board.name(), board.definition()));
        // Salvaged entries wait for the trimming job to rank them again.
        boolean trims = board.definition().trims() || board.condition().lostBefore() > -Times.FOREVER;
        redis.run(PUT.call(KEYS, deletions, board.name(), board.incarnation(), board.version())
                .with(Bytes.ofText(json.toString()), trims ? 1 : 0));
    }

    public void remove(Board board) {
        redis.run(REMOVE.call(KEYS, board.name(), board.incarnation()));
    }

    boolean isWhole() {
        return field("!format") != null;
    }

    void markWhole() {
        redis.run(Commands.write("HSET", CatalogKeys.BOARDS, "!format", FORMAT));
    }

    private @Nullable String field(String name) {
        return redis.run(Commands.read("HGET", CatalogKeys.BOARDS, name)).bytesOrNull(0);
    }

    private static Board decode(String name, String entry) {
        String[] parts = entry.split(" ", 3);
        JsonNode json = Json.parse(Bytes.toText(parts[2]));
        return new Board(
                name,
                Long.parseLong(parts[0]),
                Long.parseLong(parts[1]),
                DefinitionJson.parse(name, json.path("definition")),
                new Board.Condition(
                        json.path("paused").booleanValue(),
                        json.path("lostBefore").longValue(),
                        PastRewards.parse(json.path("pastRewards"))));
    }
}
