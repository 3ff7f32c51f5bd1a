package leaderboard.api.file;

import java.io.IOException;
import java.io.Reader;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import leaderboard.shard.board.Board;
import leaderboard.shard.order.Subscore;
import leaderboard.shard.submit.Submission;
import leaderboard.shard.value.Field;
import leaderboard.shard.value.Json;
import leaderboard.shard.value.PlayerId;
import leaderboard.shard.value.Problem;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectReader;

/** Reads one JSON object from each line that is not blank. */
final class NdjsonRows implements RowReader {
    private static final ObjectReader TREES = Json.MAPPER.readerFor(JsonNode.class);

    private final Reader text;
    private final ImportOptions options;
    private final List<Subscore> subscores;
    private final TimeCells times;
    private final char[] buffer = new char[Upload.MAX_ROW_CHARS + 1];

    /** The caller's mappings whose field no row has had so far. */
    private final Map<String, String> unseen;

    private int start;
    private int end;
    private boolean afterReturn;
    private long line;
    private boolean anyRow;
    private boolean ended;

    NdjsonRows(Reader text, Board board, ImportOptions options) {
        this.text = text;
        this.options = options;
        this.subscores = board.layout().subscores();
        this.times = new TimeCells(board, options.dates());
        this.unseen = new TreeMap<>(options.renamed());
    }

    @Override
    public @Nullable Row next() throws IOException {
        for (String json = nextLine(); json != null; json = nextLine()) {
            Upload.checkLine(line);
            if (!json.isBlank()) {
                return row(json);
            }
        }
        ended = true;
        if (anyRow) {
            checkMappings();
        }
        return null;
    }

    /** Any one row may lack an optional field, so a mistyped name shows only at the end. */
    private void checkMappings() {
        if (!unseen.isEmpty()) {
            Map.Entry<String, String> mapping = unseen.entrySet().iterator().next();
            throw Problem.invalid(
                    "the query parameter " + mapping.getKey() + " names the field " + Problem.quote(mapping.getValue())
                            + ", which no row has; spell it as the file does, or leave it out");
        }
    }

    /** Unlike a BufferedReader's, this stops at the limit. */
    private @Nullable String nextLine() throws IOException {
        line++;
        for (int at = start; ; at++) {
            if (at == end) {
                at -= start;
                if (!refill()) {
                    start = end;
                    return at == 0 ? null : new String(buffer, 0, at);
                }
            }
            char c = buffer[at];
            if (c == '\n' && afterReturn && at == start) {
                afterReturn = false;
                start++;
            } else if (c == '\n' || c == '\r') {
                afterReturn = c == '\r';
                String found = new String(buffer, start, at - start);
                start = at + 1;
                return found;
            }
        }
    }

    private boolean refill() throws IOException {
        System.arraycopy(buffer, start, buffer, 0, end - start);
        end -= start;
        start = 0;
        if (end == buffer.length) {
            throw Problem.Code.TOO_LARGE.because(
                    "a line may have " + Upload.MAX_ROW_CHARS + " characters; put each row on a line of its own");
        }
        int count = text.read(buffer, end, buffer.length - end);
        end += Math.max(count, 0);
        return count > 0;
    }

    private Row row(String json) {
        Upload.checkEncoding(json);
        if (!json.stripLeading().startsWith("{")) {
            throw Problem.invalid(
                    "each line must be one JSON object, such as {\"player\": \"ada\", \"score\": 12}, with no list around them; send CSV as text/csv");
        }
        Field row = Field.root(Json.strictly(() -> TREES.readValue(json)));
        anyRow = true;
        unseen.values().removeIf(row.node()::has);
        Field player = row.get(options.heading("player"));
        return new Row(
                PlayerId.parse(player.path(), player.text()),
                row.get(options.heading("score")).number(),
                row.get(options.heading("at")).orNull(this::time),
                new Submission.Extras(
                        null,
                        subscores(row),
                        row.get(options.heading("component")).orNull(Field::text),
                        row.get("components").or(Map.of(), NdjsonRows::numbers),
                        row.get(options.heading("tieTime")).orNull(this::time),
                        row.get("metadata")
                                .orNull(field ->
                                        Json.document(field.path(), field.node(), Submission.MAX_METADATA_BYTES)),
                        null));
    }

    /** From the object that an export writes, or else from fields of their own, as columns are. */
    private Map<String, BigDecimal> subscores(Field row) {
        Field nested = row.get("subscores");
        if (nested.present()) {
            return numbers(nested);
        }
        Map<String, BigDecimal> values = new HashMap<>();
        for (Subscore subscore : subscores) {
            values.put(subscore.name(), row.get(subscore.name()).or(BigDecimal.ZERO, Field::number));
        }
        return values;
    }

    private static Map<String, BigDecimal> numbers(Field object) {
        return object.map(Field::number);
    }

    private long time(Field field) {
        return times.parse(field.path(), field.text());
    }

    @Override
    public String place(Problem refusal) {
        return ended ? "The end of the file" : "Line " + line;
    }
}
