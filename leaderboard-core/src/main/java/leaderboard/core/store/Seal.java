package leaderboard.core.store;

import leaderboard.core.board.Rewards;
import leaderboard.core.value.Bytes;
import leaderboard.core.value.Field;
import leaderboard.core.value.Json;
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

    public String pack() {
        return Bytes.ofText(Json.object()
                .put("at", at)
                .put("dropZeros", dropZeros)
                .set("rewards", rewards.toJson())
                .toString());
    }
}
