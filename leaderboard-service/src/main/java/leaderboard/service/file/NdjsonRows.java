package leaderboard.service.file;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import leaderboard.core.board.Board;
import leaderboard.core.score.Submission;
import leaderboard.core.value.Field;
import leaderboard.core.value.Json;
import leaderboard.core.value.PlayerId;
import leaderboard.core.value.Problem;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectReader;

/** Reads one JSON object from each line that is not blank. */
final class NdjsonRows implements RowReader {
    private static final ObjectReader TREES = Json.MAPPER.readerFor(JsonNode.class);

    private final ImportOptions options;
    private final NdjsonFields fields;
    private final DurationCells durations;
    private final TimeCells times;
    private long line = 1;
    private boolean ended;

    NdjsonRows(Board board, ImportOptions options) {
        this.options = options;
        fields = new NdjsonFields(board, options);
        durations = new DurationCells(board.definition().scoring().unit());
        times = new TimeCells(
                board, options.dialect().dates(), options.dialect().times());
    }

    @Override
    public void read(Upload upload, CheckedRows rows) throws IOException {
        JsonLines lines = new JsonLines(upload.text());
        for (String json = lines.next(); json != null; line++, json = lines.next()) {
            Upload.checkLine(line);
            upload.checkEncoding(json);
            if (!json.isBlank()) {
                add(parse(json), rows);
            }
        }
        ended = true;
        if (rows.count() + rows.skipped() > 0) {
            fields.checkSeen();
        }
    }

    private static Field parse(String json) {
        if (!json.stripLeading().startsWith("{")) {
            throw Problem.invalid(
                    "each line must be one JSON object, such as {\"player\": \"ada\", \"score\": 12}, with no list around them; send CSV as text/csv");
        }
        return Field.root(Json.strictly(() -> TREES.readValue(json)));
    }

    private void add(Field row, CheckedRows rows) {
        fields.note(row);
        Field player = row.get(options.heading("player"));
        Field score = row.get(options.heading("score"));
        if (NdjsonFields.isEmpty(score)) {
            if (!NdjsonFields.isEmpty(player) && !options.skipsEmptyScores()) {
                throw Problem.invalid(score.path() + " is required; name the file's own field with ?score=FIELD, or"
                        + " send ?emptyScores=skip to leave such rows out");
            }
            rows.skip();
            return;
        }
        rows.add(new Row(
                player(player),
                score(score),
                row.get(options.heading("at")).orNull(this::time),
                new Submission.Extras(
                        null,
                        fields.subscores(row, Field::number),
                        row.get(options.heading("component")).orNull(Field::text),
                        fields.components(row, this::score),
                        row.get(options.heading("tieTime")).orNull(this::time),
                        row.get("metadata")
                                .orNull(field ->
                                        Json.document(field.path(), field.node(), Submission.MAX_METADATA_BYTES)),
                        null,
                        fields.groups(row, field -> player(field).toString()))));
    }

    /** A number with a fraction or an exponent has been through floating point, and may have lost digits. */
    private static PlayerId player(Field field) {
        field.expect(field.node().isString() || field.node().isIntegralNumber(), "a string or a whole number");
        return PlayerId.parse(field.path(), field.node().asString());
    }

    private BigDecimal score(Field field) {
        BigDecimal duration = field.node().isString() ? durations.parse(field.path(), field.text()) : null;
        return duration == null ? durations.bare(field.path(), field.number()) : duration;
    }

    private long time(Field field) {
        // Some writers give large numbers an exponent. One that is out of all reason stays, and is refused.
        if (field.node().isNumber()) {
            BigDecimal number = field.number();
            boolean modest = number.scale() > -20 && number.scale() < 20;
            return times.parse(field.path(), modest ? number.toPlainString() : number.toString());
        }
        return times.parse(field.path(), field.text());
    }

    @Override
    public String place(Problem refusal) {
        return ended ? "The end of the file" : "Line " + line;
    }

    @Override
    public List<String> ignoredColumns() {
        return fields.ignored();
    }

    @Override
    public Map<String, ?> selection() {
        return fields.selection();
    }
}
