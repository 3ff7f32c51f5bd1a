package leaderboard.shard.seal;

import leaderboard.shard.board.Rewards;
import leaderboard.shard.value.Bytes;
import leaderboard.shard.value.Field;
import leaderboard.shard.value.Json;
import tools.jackson.databind.JsonNode;

/** When a period became final, in microseconds, and the settings that were in force then. */
public record Seal(long at, Rewards rewards, boolean dropZeros) {

    public static Seal unpack(String bytes) {
        JsonNode json = Json.parse(Bytes.toText(bytes));
        return new Seal(
                json.path("at").longValue(),
                Rewards.parse(Field.root(json).get("rewards")),
                json.path("dropZeros").asBoolean(false));
    }

    String pack() {
        return Bytes.ofText(Json.object()
                .put("at", at)
                .put("dropZeros", dropZeros)
                .set("rewards", rewards.toJson())
                .toString());
    }
}
