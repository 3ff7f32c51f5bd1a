package leaderboard.shard.seal;

import leaderboard.shard.board.Rewards;
import leaderboard.shard.value.Bytes;
import leaderboard.shard.value.Field;
import leaderboard.shard.value.Json;
import tools.jackson.databind.JsonNode;

/** When a period became final, in microseconds, and the rewards that were in force then. */
public record Seal(long at, Rewards rewards) {

    public static Seal unpack(String bytes) {
        JsonNode json = Json.parse(Bytes.toText(bytes));
        return new Seal(
                json.path("at").longValue(), Rewards.parse(Field.root(json).get("rewards")));
    }

    String pack() {
        return Bytes.ofText(
                Json.object().put("at", at).set("rewards", rewards.toJson()).toString());
    }
}
