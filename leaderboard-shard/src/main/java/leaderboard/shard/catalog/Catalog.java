package leaderboard.shard.catalog;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import leaderboard.core.board.Board;
import leaderboard.core.board.DefinitionJson;
import leaderboard.core.board.Games;
import leaderboard.core.board.PastRewards;
import leaderboard.core.board.Placement;
import leaderboard.core.store.Refusal;
import leaderboard.core.value.Bytes;
import leaderboard.core.value.Json;
import leaderboard.core.value.Misconfiguration;
import leaderboard.core.value.Times;
import leaderboard.shard.key.CatalogKeys;
import leaderboard.shard.redis.Commands;
import leaderboard.shard.redis.Redis;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The copy of the definitions in Redis, which keeps the live path away from MySQL. */
@Component
public final class Catalog {
    /** The version of the keys, members and scripts' data. Its presence also says that the catalogue is whole. */
    static final int FORMAT = 2;

    /** Format 1 lacks only the index of games. Recording the new format keeps the older release from starting. */
    private static final String UPGRADABLE = "1";

    private final Redis redis;

    public Catalog(Redis redis) {
        this.redis = redis;
    }

    /** Refuses to start on data that a later release wrote. */
    public void checkFormat() {
        String format = field("!format");
        if (UPGRADABLE.equals(format)) {
            redis.commands()
                    .allNames(CatalogKeys.NAMES)
                    .forEach(name -> redis.commands().sortedSetLower(CatalogKeys.GAMES, Games.DEFAULT + " " + name, 0));
            markWhole();
        } else if (format != null && !format.equals(Integer.toString(FORMAT))) {
            throw new Misconfiguration("LEADERBOARD_REDIS_URL names a Redis with data in format " + format
                    + "; this release reads format " + FORMAT + ", so run a later one");
        }
    }

    /** The boards of these names that exist, in the same order. Refused when the catalogue is not whole. */
    public List<Board> find(List<String> names) {
        List<@Nullable String> entries = redis.commands()
                .hashGet(
                        CatalogKeys.BOARDS,
                        Stream.concat(Stream.of("!format"), names.stream()).toList());
        if (entries.getFirst() == null) {
            throw new Refusal(Refusal.Reason.UNCATALOGUED);
        }
        List<Board> boards = new ArrayList<>();
        for (int i = 0; i < names.size(); i++) {
            String entry = entries.get(i + 1);
            if (entry != null) {
                boards.add(decode(names.get(i), entry));
            }
        }
        return boards;
    }

    public List<String> names(String after, int limit) {
        return redis.commands().namesAfter(List.of(CatalogKeys.NAMES), after, limit);
    }

    /** The names of the boards that are, or have been, in a game. */
    public List<String> namesInGame(String game) {
        String prefix = game + " ";
        return Commands.allPages(
                after -> redis.commands().namesAfter(List.of(CatalogKeys.GAMES), prefix + after, Commands.STEP).stream()
                        .takeWhile(member -> member.startsWith(prefix))
                        .map(member -> member.substring(prefix.length()))
                        .toList());
    }

    /** The boards that ask for trimming, or that still have a cut-off from when they did. */
    public List<String> boardsToTrim() {
        return redis.commands().allNames(CatalogKeys.TRIMMED);
    }

    /** Refused when the board has changed. */
    public void stopTrimming(Board board) {
        CatalogUntrimScript.run(redis, board);
    }

    /** How many boards have ever been deleted. Read it before reading from MySQL the board that is then {@link #put}. */
    public String deletions() {
        return Objects.requireNonNullElse(field("!deletions"), "0");
    }

    /** Refused as superseded when any board has been deleted since {@code deletions} was read. */
    public void put(Board board, String deletions) {
        ObjectNode json = Json.object()
                .put("pausedUntil", board.condition().pausedUntil())
                .put("lostBefore", board.condition().lostBefore())
                .put("generation", board.placement().generation())
                .put("shards", board.shards())
                .set("pastRewards", board.pastRewards().toJson())
                .set("definition", DefinitionJson.write(board.name(), board.definition()));
        // Entries that were recovered after a loss wait for the trimming job to rank them again.
        boolean trims = board.definition().trims() || board.condition().lostBefore() > -Times.FOREVER;
        CatalogPutScript.run(redis, board, deletions, json.toString(), trims);
    }

    public void remove(Board board) {
        CatalogRemoveScript.run(redis, board);
    }

    public boolean isWhole() {
        return field("!format") != null;
    }

    public void markWhole() {
        CatalogFormatScript.run(redis, FORMAT);
    }

    private @Nullable String field(String name) {
        return redis.commands().hashGet(CatalogKeys.BOARDS, name);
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
                        // Format 1 has only the flag.
                        json.path("pausedUntil").asLong(json.path("paused").asBoolean(false) ? Times.FOREVER : 0),
                        json.path("lostBefore").longValue(),
                        PastRewards.parse(json.path("pastRewards")),
                        json.has("shards")
                                ? new Placement(
                                        json.path("generation").intValue(),
                                        json.path("shards").intValue())
                                : null));
    }
}
