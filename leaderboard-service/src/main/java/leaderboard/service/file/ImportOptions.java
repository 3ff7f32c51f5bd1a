package leaderboard.service.file;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import leaderboard.core.board.Board;
import leaderboard.core.board.Operator;
import leaderboard.core.period.Cadence;
import leaderboard.core.period.Period;
import leaderboard.core.score.Submission;
import leaderboard.core.value.Labels;
import leaderboard.core.value.Problem;
import leaderboard.core.value.Times;
import org.jspecify.annotations.Nullable;

/**
 * How to read and apply a file.
 *
 * @param cadences null for all of the board's; with a {@code period}, only that period's
 * @param periodIsRelative the caller named it like {@code daily}, which means another period tomorrow
 * @param renamed the file's own heading for each field that the caller mapped; empty for a part that the file lacks
 * @param columns the headings of a file that has none of its own; otherwise empty
 */
record ImportOptions(
        Format format,
        Operator operator,
        @Nullable Set<Cadence> cadences,
        @Nullable Period period,
        boolean periodIsRelative,
        Map<String, String> renamed,
        List<String> columns,
        @Nullable String sheet,
        Dialect dialect,
        boolean skipsEmptyScores,
        boolean dryRun) {

    static final List<String> FIELDS = List.of("player", "score", "at", "tieTime", "component");
    private static final Set<Cadence> ALLTIME = Set.of(Cadence.ALLTIME);

    static ImportOptions parse(Parameters parameters, Format format, Charset charset, Board board, long now) {
        Operator operator = parameters.label("operator", Operator.class);
        if (operator == null) {
            throw Problem.invalid("The query parameter operator is required: set, increment or best");
        }
        onlyIf(format == Format.XLSX, parameters, "sheet", "a workbook");
        onlyIf(format == Format.CSV, parameters, "separator", "CSV");
        onlyIf(format != Format.NDJSON, parameters, "columns", "CSV or a workbook");
        Period period = period(parameters, board, now);
        return new ImportOptions(
                format,
                operator,
                period == null ? cadences(parameters, board) : EnumSet.of(period.cadence()),
                period,
                period != null && !period.name().equals(parameters.text("period")),
                renamed(parameters, board),
                parameters.list("columns"),
                parameters.text("sheet"),
                // A workbook states its own encoding.
                Dialect.parse(parameters, format == Format.XLSX ? StandardCharsets.UTF_8 : charset),
                parameters.oneOf("emptyScores", "skip") != null,
                Boolean.TRUE.equals(parameters.flag("dryRun")));
    }

    private static void onlyIf(boolean applies, Parameters parameters, String name, String use) {
        if (!applies && parameters.text(name) != null) {
            throw Problem.invalid("The query parameter " + name + " is only for " + use + "; leave it out");
        }
    }

    private static @Nullable Period period(Parameters parameters, Board board, long now) {
        String name = parameters.text("period");
        if (name == null) {
            return null;
        }
        onlyIf(false, parameters, "cadences", "an import that names no period");
        onlyIf(false, parameters, "at", "an import that names no period");
        Period period = board.period(name, now);
        if (period.start() > now) {
            throw Problem.invalid("period " + period.name() + " takes no scores before it starts, at "
                    + Times.format(period.start()));
        }
        return period;
    }

    private static @Nullable Set<Cadence> cadences(Parameters parameters, Board board) {
        Set<Cadence> cadences = EnumSet.noneOf(Cadence.class);
        for (String label : parameters.list("cadences")) {
            cadences.add(Labels.parse(Cadence.class, "cadences", label));
        }
        if (!board.definition().cadences().keySet().containsAll(cadences)) {
            throw Problem.invalid("cadences must be among the board's own: " + board.cadenceLabels());
        }
        return cadences.isEmpty() ? null : cadences;
    }

    private static Map<String, String> renamed(Parameters parameters, Board board) {
        List<String> parts = new ArrayList<>();
        board.layout().subscores().forEach(subscore -> parts.add("subscores." + subscore.name()));
        board.layout().components().forEach(component -> parts.add("components." + component));
        board.definition().groups().names().forEach(name -> parts.add("groups." + name));
        Map<String, String> renamed = new TreeMap<>();
        parameters.values().forEach((name, heading) -> {
            if (FIELDS.contains(name) && heading.isBlank()) {
                throw Problem.invalid("The query parameter " + name + " must name a column, or be left out");
            }
            if (FIELDS.contains(name) || parts.contains(name)) {
                renamed.put(name, heading.strip());
            } else if (name.startsWith("subscores.") || name.startsWith("components.") || name.startsWith("groups.")) {
                throw Problem.invalid(
                        "The query parameter " + Problem.quote(name) + " names a part of the score, or a group, that"
                                + " the board lacks; it has " + (parts.isEmpty() ? "none" : parts));
            }
        });
        return renamed;
    }

    /** The end of a refusal for a file that lacks a subscore. */
    String adviceIfAbsent(String subscore) {
        return ", or send ?subscores." + subscore + "= if the file has none"
                + (operator == Operator.INCREMENT ? "" : " and it is not ascending");
    }

    String heading(String field) {
        return renamed.getOrDefault(field, field);
    }

    /** Undated rows would land in the current day and month, where lifetime totals would win the prizes. */
    boolean needsTimes() {
        return period == null && !ALLTIME.equals(cadences);
    }

    Submission submission(Row row, long arrivedAt) {
        return new Submission(row.player(), row.score(), arrivedAt, row.at(), operator, cadences, period, row.extras());
    }
}
