package leaderboard.client;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;

/**
 * One score for one player. It gets a random id when it is made, so the same object counts once however often it is sent
 * within the board's {@code dedupeWindow}. It is immutable: each {@code with} method returns a copy that has the same id.
 */
public final class Submission {
    public enum Operator {
        INCREMENT,
        SET,
        BEST
    }

    private final String board;
    private final String player;
    private final BigDecimal score;
    private final String id;
    private final Map<String, Object> options;

    private Submission(String board, String player, BigDecimal score, String id, Map<String, Object> options) {
        this.board = requireNonNull(board, "board");
        this.player = requireNonNull(player, "player");
        this.score = requireNonNull(score, "score");
        this.id = requireNonNull(id, "id");
        this.options = options;
    }

    public static Submission of(String board, String player, long score) {
        return of(board, player, BigDecimal.valueOf(score));
    }

    public static Submission of(String board, String player, BigDecimal score) {
        return new Submission(board, player, score, UUID.randomUUID().toString(), Map.of());
    }

    /** An id of your own, such as the match's, makes the score count once even across a restart of your process. */
    public Submission withId(String id) {
        return new Submission(board, player, score, id, options);
    }

    /** When it happened, which picks the periods. By default that is when the service receives it. */
    public Submission withTime(Instant at) {
        return with("at", at.toString());
    }

    public Submission withOperator(Operator operator) {
        return with("operator", operator.name().toLowerCase(Locale.ROOT));
    }

    public Submission withSubscores(Map<String, Long> subscores) {
        return with("subscores", Map.copyOf(subscores));
    }

    public Submission withComponent(String component) {
        return with("component", component);
    }

    public Submission withTieTime(Instant tieTime) {
        return with("tieTime", tieTime.toString());
    }

    public Submission withMetadata(Map<String, ?> metadata) {
        return with("metadata", Json.copy(metadata));
    }

    public Submission withProfile(Map<String, ?> profile) {
        return with("profile", Json.copy(profile));
    }

    public Submission withGroups(Map<String, String> groups) {
        return with("groups", Map.copyOf(groups));
    }

    /** Writes to these cadences only. */
    public Submission withCadences(String... cadences) {
        return with("cadences", List.of(cadences));
    }

    public String board() {
        return board;
    }

    public String player() {
        return player;
    }

    public BigDecimal score() {
        return score;
    }

    public String id() {
        return id;
    }

    @Override
    public String toString() {
        return "Submission " + id + " of " + score + " for " + player + " on " + board;
    }

    /** The body of a single submission, whose path names the board. */
    byte[] body() {
        return Json.write(fields());
    }

    byte[] batchItem() {
        Map<String, Object> fields = fields();
        fields.put("board", board);
        return Json.write(fields);
    }

    private Map<String, Object> fields() {
        Map<String, Object> fields = new LinkedHashMap<>(options);
        fields.put("player", player);
        fields.put("score", score);
        fields.put("id", id);
        return fields;
    }

    private Submission with(String name, Object value) {
        Map<String, Object> more = new LinkedHashMap<>(options);
        more.put(name, value);
        return new Submission(board, player, score, id, more);
    }
}
