package leaderboard.core.journal;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import leaderboard.core.board.Operator;
import leaderboard.core.group.Memberships;
import leaderboard.core.score.CheckedSubmission;
import leaderboard.core.score.Numbers;
import leaderboard.core.score.Submission;
import leaderboard.core.value.Bytes;
import leaderboard.core.value.Field;
import leaderboard.core.value.Json;
import leaderboard.core.value.PlayerId;
import leaderboard.core.value.Scores;
import leaderboard.core.value.Times;
import leaderboard.core.value.Unpacker;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.util.RawValue;

/**
 * A submission as the journal keeps it, from which it can be shown and applied again. The strings are byte strings.
 *
 * @param at null unless it was stated
 * @param importTag the {@linkplain ImportRun#tag tag} of its import, or 0
 * @param id empty when it had none
 * @param details JSON with whatever else was sent, and the periods that the clock had closed to it; or empty
 */
public record Sent(
        long receivedAt,
        @Nullable Long at,
        long importTag,
        Operator operator,
        String score,
        String id,
        String details) {
    private static final List<Operator> OPERATORS = List.of(Operator.values());

    public static Sent of(CheckedSubmission checked, long importTag) {
        Submission submission = checked.submission();
        Numbers numbers = checked.numbers();
        return new Sent(
                submission.arrivedAt(),
                submission.at(),
                importTag,
                checked.operator(),
                Scores.format(numbers.score(), numbers.layout().decimals()),
                Bytes.ofText(Objects.requireNonNullElse(submission.extras().id(), "")),
                details(checked));
    }

    public static Sent unpack(String bytes) {
        Unpacker in = new Unpacker(bytes);
        return new Sent(
                in.number(8),
                in.letter() == 0 ? null : in.number(8),
                in.letter() == 0 ? 0 : in.number(8),
                OPERATORS.get(in.letter()),
                in.sized(1),
                in.sized(2),
                in.sized(2));
    }

    public String pack() {
        return Bytes.ofLong(receivedAt)
                + (at == null ? "\0" : "\1" + Bytes.ofLong(at))
                + (importTag == 0 ? "\0" : "\1" + Bytes.ofLong(importTag))
                + (char) OPERATORS.indexOf(operator)
                + Bytes.sized(score, 1)
                + Bytes.sized(id, 2)
                + Bytes.sized(details, 2);
    }

    public ObjectNode detailsJson() {
        return details.isEmpty() ? Json.object() : (ObjectNode) Json.parse(Bytes.toText(details));
    }

    /** As much of the submission as decides what it does to an entry. */
    public Submission toSubmission(PlayerId player) {
        Field json = Field.root(detailsJson());
        return new Submission(
                player,
                new BigDecimal(score),
                receivedAt,
                at,
                operator,
                null,
                null,
                new Submission.Extras(
                        null,
                        json.get("subscores").or(Map.of(), f -> f.map(Field::number)),
                        json.get("component").orNull(Field::text),
                        json.get("components").or(Map.of(), f -> f.map(Field::number)),
                        json.get("tieTime").orNull(Field::time),
                        json.get("metadata").orNull(f -> Json.MAPPER.writeValueAsString(f.node())),
                        null,
                        Memberships.NONE));
    }

    private static String details(CheckedSubmission checked) {
        Submission submission = checked.submission();
        Submission.Extras extras = submission.extras();
        ObjectNode json = Json.object();
        extras.subscores()
                .forEach((name, value) -> json.withObjectProperty("subscores").put(name, value.stripTrailingZeros()));
        extras.components()
                .forEach((name, value) -> json.withObjectProperty("components").put(name, value.stripTrailingZeros()));
        if (extras.component() != null) {
            json.put("component", extras.component());
        }
        if (extras.tieTime() != null) {
            json.put("tieTime", Times.format(extras.tieTime()));
        }
        if (extras.metadata() != null) {
            json.putRawValue("metadata", new RawValue(extras.metadata()));
        }
        if (extras.profile() != null) {
            json.putRawValue("profile", new RawValue(extras.profile()));
        }
        if (!extras.groups().isEmpty()) {
            json.set("groups", extras.groups().toJson());
        }
        if (submission.cadences() != null) {
            submission
                    .cadences()
                    .forEach(cadence -> json.withArrayProperty("cadences").add(cadence.label()));
        }
        if (submission.period() != null) {
            json.put("period", submission.period().name());
        }
        if (checked.open().size() < checked.periods().size()) {
            checked.periods().stream()
                    .filter(period -> !checked.open().contains(period))
                    .forEach(period -> json.withArrayProperty("closed").add(period.name()));
        }
        return json.isEmpty() ? "" : Bytes.ofText(Json.plain(json));
    }
}
