package leaderboard.core.board;

import java.time.Duration;
import java.util.List;
import leaderboard.core.value.Field;
import leaderboard.core.value.Json;
import leaderboard.core.value.Problem;
import leaderboard.core.value.Times;
import tools.jackson.databind.node.ObjectNode;

/** How many submissions and reads one player may make in each fixed window; 0 is no limit. */
public record RateLimit(long submissions, long reads, Duration per) {
    public static final RateLimit NONE = new RateLimit(0, 0, Duration.ofSeconds(1));

    static RateLimit parse(Field field) {
        field.only(List.of("submissions", "reads", "per"));
        RateLimit limit = new RateLimit(
                field.get("submissions").or(0L, f -> f.whole(1, Integer.MAX_VALUE)),
                field.get("reads").or(0L, f -> f.whole(1, Integer.MAX_VALUE)),
                field.get("per").duration());
        field.expect(limit.submissions + limit.reads > 0, "an object with submissions, reads or both");
        field.get("per").expect(limit.per.toMillis() > 0, "at least a millisecond");
        return limit;
    }

    ObjectNode toJson() {
        ObjectNode json = Json.object();
        if (submissions > 0) {
            json.put("submissions", submissions);
        }
        if (reads > 0) {
            json.put("reads", reads);
        }
        return json.put("per", Times.format(per));
    }

    /** When the window that holds {@code now} ends, in milliseconds. */
    public long windowEnd(long nowMillis) {
        return (nowMillis / per.toMillis() + 1) * per.toMillis();
    }

    public Problem exceeded(String what, long limit, long nowMillis) {
        return Problem.Code.RATE_LIMITED.because(
                "The player is past the board's rateLimit of " + limit + " " + what + " per " + Times.format(per),
                Math.ceilDiv(windowEnd(nowMillis) - nowMillis, 1000));
    }
}
