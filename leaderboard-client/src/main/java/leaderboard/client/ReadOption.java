package leaderboard.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.UUID;
import java.util.function.Consumer;

/** Changes what a read returns. The service refuses an option that the read does not take. */
public final class ReadOption {
    public static final ReadOption PROFILE = parameter("include", "profile");
    public static final ReadOption METADATA = parameter("include", "metadata");
    public static final ReadOption MOVEMENT = parameter("include", "movement");

    /** Equal scores share a rank: 1, 2, 2, 4. */
    public static final ReadOption COMPETITION = parameter("ranking", "competition");

    private final Consumer<Call> change;

    private ReadOption(Consumer<Call> change) {
        this.change = change;
    }

    /** Reads within one group, such as {@code group("region", "eu")}. */
    public static ReadOption group(String name, String value) {
        return parameter("group", name + ":" + value);
    }

    /** Counts the read against this player's rate limit. */
    public static ReadOption viewer(String player) {
        // The JDK sends only ASCII in a header. The name only picks a counter, so a digest can stand in for any other
        // id.
        String name = player.matches("[ -~]+")
                ? player
                : UUID.nameUUIDFromBytes(player.getBytes(UTF_8)).toString();
        return new ReadOption(call -> call.header("X-Viewer", name));
    }

    /** Lists only the winners of this reward. */
    public static ReadOption reward(String name) {
        return parameter("reward", name);
    }

    public static ReadOption minScore(BigDecimal score) {
        return parameter("minScore", score);
    }

    public static ReadOption maxScore(BigDecimal score) {
        return parameter("maxScore", score);
    }

    void addTo(Call call) {
        change.accept(call);
    }

    private static ReadOption parameter(String name, Object value) {
        requireNonNull(value, name);
        return new ReadOption(call -> call.query(name, value));
    }
}
