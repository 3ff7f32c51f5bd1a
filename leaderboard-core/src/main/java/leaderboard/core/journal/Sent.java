package leaderboard.core.journal;

import java.util.Objects;
import leaderboard.core.board.Operator;
import leaderboard.core.score.CheckedSubmission;
import leaderboard.core.score.Numbers;
import leaderboard.core.score.Submission;
import leaderboard.core.value.Bytes;
import leaderboard.core.value.Json;
import leaderboard.core.value.Scores;
import leaderboard.core.value.Times;
import leaderboard.core.value.Unpacker;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.util.RawValue;

/**
 * A submission as the journal keeps it for people to read. The strings are byte strings.
 *
 * @param id empty when it had none
 * @param details JSON with whatever else was sent, or empty
 */
public record Sent(long receivedAt, long at, Operator operator, String score, String id, String details) {
    public static Sent of(CheckedSubmission checked) {
        Submission submission = checked.submission();
        Numbers numbers = checked.numbers();
        return new Sent(
                submission.arrivedAt(),
                submission.time(),
                checked.operator(),
                Scores.format(numbers.score(), numbers.layout().decimals()),
                Bytes.ofText(Objects.requireNonNullElse(submission.extras().id(), "")),
                details(submission));
    }

    public static Sent unpack(String bytes) {
        Unpacker in = new Unpacker(bytes);
        return new Sent(
                in.number(8), in.number(8), Operator.valueOf(in.sized(1)), in.sized(1), in.sized(2), in.sized(2));
    }

    public String pack() {
        return Bytes.ofLong(receivedAt)
                + Bytes.ofLong(at)
                + Bytes.sized(operator.name(), 1)
                + Bytes.sized(score, 1)
                + Bytes.sized(id, 2)
                + Bytes.sized(details, 2);
    }

    private static String details(Submission submission) {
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
        if (submission.cadences() != null) {
            submission
                    .cadences()
                    .forEach(cadence -> json.withArrayProperty("cadences").add(cadence.label()));
        }
        if (submission.period() != null) {
            json.put("period", submission.period().name());
        }
        return json.isEmpty()
                ? ""
                : Bytes.of(Json.MAPPER
                        .writer()
                        .with(StreamWriteFeature.WRITE_BIGDECIMAL_AS_PLAIN)
                        .writeValueAsBytes(json));
    }
}
