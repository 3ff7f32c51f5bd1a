package leaderboard.api.file;

import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import leaderboard.api.web.Query;
import leaderboard.shard.board.Board;
import leaderboard.shard.board.Operator;
import leaderboard.shard.period.Cadence;
import leaderboard.shard.submit.Submission;
import leaderboard.shard.value.Labels;
import leaderboard.shard.value.Problem;
import org.jspecify.annotations.Nullable;

/**
 * How to read and apply a file. Where the last three are null, a cell that depends on them is refused.
 *
 * @param renamed the file's own heading for each field that the caller mapped
 * @param escaped whether ids are escaped as in a CSV export
 */
record ImportOptions(
        Operator operator,
        @Nullable Set<Cadence> cadences,
        Map<String, String> renamed,
        NumberCells.@Nullable Mark decimal,
        TimeCells.@Nullable Order dates,
        @Nullable Boolean escaped) {

    private static final List<String> FIELDS = List.of("player", "score", "at", "tieTime", "component");
    private static final Set<Cadence> ALLTIME = Set.of(Cadence.ALLTIME);

    static ImportOptions parse(Query query, Board board) {
        Operator operator = label(query, "operator", Operator.class);
        if (operator == null) {
            throw Problem.invalid("The query parameter operator is required: set, increment or best");
        }
        return new ImportOptions(
                operator,
                cadences(query, board),
                renamed(query),
                label(query, "decimal", NumberCells.Mark.class),
                label(query, "dates", TimeCells.Order.class),
                query.text("escaped") == null ? null : query.flag("escaped"));
    }

    private static <E extends Enum<E>> @Nullable E label(Query query, String name, Class<E> type) {
        String text = query.text(name);
        return text == null ? null : Labels.parse(type, name, text);
    }

    private static @Nullable Set<Cadence> cadences(Query query, Board board) {
        Set<Cadence> cadences = EnumSet.noneOf(Cadence.class);
        for (String label : query.list("cadences")) {
            cadences.add(Labels.parse(Cadence.class, "cadences", label));
        }
        if (!board.definition().cadences().keySet().containsAll(cadences)) {
            throw Problem.invalid("cadences must be among the board's own: " + board.cadenceLabels());
        }
        return cadences.isEmpty() ? null : cadences;
    }

    private static Map<String, String> renamed(Query query) {
        Map<String, String> renamed = new TreeMap<>();
        for (String field : FIELDS) {
            String heading = query.text(field);
            if (heading != null && heading.isBlank()) {
                throw Problem.invalid("The query parameter " + field + " must name a column, or be left out");
            }
            if (heading != null) {
                renamed.put(field, heading.strip());
            }
        }
        return renamed;
    }

    String heading(String field) {
        return renamed.getOrDefault(field, field);
    }

    /** Undated rows would land in the current day and month, where lifetime totals would win the prizes. */
    boolean needsTimes() {
        return !ALLTIME.equals(cadences);
    }

    Submission submission(Row row, long arrivedAt) {
        return new Submission(row.player(), row.score(), arrivedAt, row.at(), operator, cadences, null, row.extras());
    }

    /** The same text for the same options, however the query spelt them; stored runs depend on it. */
    String canonical() {
        return operator + "\n" + cadences + "\n" + renamed + "\n" + decimal + "\n" + dates + "\n" + escaped + "\n";
    }
}
