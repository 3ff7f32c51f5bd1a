package leaderboard.core.board;

import leaderboard.core.value.Bytes;
import leaderboard.core.value.Json;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a ban. A ban of 1.0.0 has none of it. Times are in microseconds.
 *
 * @param until when it ends by itself
 * @param by the name of the key that made it
 */
public record Ban(
        @Nullable String reason,
        @Nullable Long until,
        @Nullable String by,
        @Nullable Long at) {
    public static final Ban UNEXPLAINED = new Ban(null, null, null, null);

    /** A player can be banned from a board, from its whole game, or both. */
    public enum Scope {
        BOARD,
        GAME
    }

    public static Ban unpack(String bytes) {
        return Json.MAPPER.readValue(Bytes.toArray(bytes), Ban.class);
    }

    public String pack() {
        return Bytes.of(Json.MAPPER.writeValueAsBytes(this));
    }
}
