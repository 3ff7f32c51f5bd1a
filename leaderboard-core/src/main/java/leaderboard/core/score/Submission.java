package leaderboard.core.score;

import java.math.BigDecimal;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import leaderboard.core.board.Operator;
import leaderboard.core.group.Memberships;
import leaderboard.core.period.Cadence;
import leaderboard.core.period.Period;
import leaderboard.core.value.Field;
import leaderboard.core.value.Json;
import leaderboard.core.value.PlayerId;
import leaderboard.core.value.Problem;
import leaderboard.core.value.Texts;
import org.jspecify.annotations.Nullable;

/**
 * A score as its sender stated it, before any board's rules. Times are in microseconds.
 *
 * @param arrivedAt from {@link ArrivalClock}; stands for {@code at} when that is not given
 * @param period in an import, the one period that the row goes to, whatever its time
 */
public record Submission(
        PlayerId player,
        BigDecimal score,
        long arrivedAt,
        @Nullable Long at,
        @Nullable Operator operator,
        @Nullable Set<Cadence> cadences,
        @Nullable Period period,
        Extras extras) {

    private static final List<String> FIELDS = List.of(
            "player",
            "score",
            "operator",
            "at",
            "id",
            "subscores",
            "component",
            "tieTime",
            "metadata",
            "profile",
            "cadences",
            "groups");
    public static final int MAX_METADATA_BYTES = 1024;
    public static final int MAX_PROFILE_BYTES = 2048;
    private static final int MAX_ID_BYTES = 256;

    /**
     * The parts that most submissions lack.
     *
     * @param components in an import, the value of each named component in place of one {@code component}
     * @param metadata compact JSON, as is {@code profile}
     */
    public record Extras(
            @Nullable String id,
            Map<String, BigDecimal> subscores,
            @Nullable String component,
            Map<String, BigDecimal> components,
            @Nullable Long tieTime,
            @Nullable String metadata,
            @Nullable String profile,
            Memberships groups) {
        public static final Extras NONE =
                new Extras(null, Map.of(), null, Map.of(), null, null, null, Memberships.NONE);
    }

    /** Reads a request's body; {@code headerId} is its {@code Idempotency-Key}. */
    public static Submission parse(Field json, @Nullable String headerId, long arrivedAt) {
        json.only(FIELDS);
        String id = json.get("id").orNull(Field::text);
        if (id != null && headerId != null && !id.equals(headerId)) {
            throw Problem.invalid("id and the Idempotency-Key header differ; send one of them");
        }
        return new Submission(
                PlayerId.parse(json.get("player").text()),
                json.get("score").number(),
                arrivedAt,
                json.get("at").orNull(Field::time),
                json.get("operator").orNull(f -> f.label(Operator.class)),
                json.get("cadences").orNull(Submission::cadences),
                null,
                new Extras(
                        checkId(id == null ? headerId : id),
                        json.get("subscores").or(Map.of(), f -> f.map(Field::number)),
                        json.get("component").orNull(Field::text),
                        Map.of(),
                        json.get("tieTime").orNull(Field::time),
                        json.get("metadata").orNull(f -> Json.document(f.path(), f.node(), MAX_METADATA_BYTES)),
                        json.get("profile").orNull(f -> Json.document(f.path(), f.node(), MAX_PROFILE_BYTES)),
                        json.get("groups").or(Memberships.NONE, Memberships::parse)));
    }

    public static @Nullable String checkId(@Nullable String id) {
        if (id != null) {
            Texts.printable("id", id, MAX_ID_BYTES);
        }
        return id;
    }

    private static Set<Cadence> cadences(Field field) {
        List<Cadence> cadences = field.list(100, f -> f.label(Cadence.class));
        field.expect(!cadences.isEmpty(), "a list of at least one cadence");
        return EnumSet.copyOf(cadences);
    }

    public long time() {
        return at == null ? arrivedAt : at;
    }
}
