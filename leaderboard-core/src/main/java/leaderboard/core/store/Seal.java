package leaderboard.core.store;

import leaderboard.core.board.League;
import leaderboard.core.board.Rewards;
import leaderboard.core.value.Bytes;
import leaderboard.core.value.Field;
import leaderboard.core.value.Json;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** When a period became final, in microseconds, and the settings that were in force then. */
public record Seal(
        long at,
        Rewards rewards,
        boolean dropZeros,
        @Nullable League league) {

    public static Seal unpack(String bytes) {
        JsonNode json = Json.parse(Bytes.toText(bytes));
        return new Seal(
                json.path("at").longValue(),
                Rewards.parse(Field.root(json).get("rewards")),
                json.path("dropZeros").asBoolean(false),
                Field.root(json).get("league").orNull(League::parse));
    }

    public String pack() {
        ObjectNode json =
                Json.object().put("at", at).put("dropZeros", dropZeros).set("rewards", rewards.toJson());
        return Bytes.ofText((league == null ? json : json.set("league", league.toJson())).toString());
    }
}
