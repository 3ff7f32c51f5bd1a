package leaderboard.service.file;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import leaderboard.core.board.Board;
import leaderboard.core.group.Group;
import leaderboard.core.group.Memberships;
import leaderboard.core.score.Submission;
import leaderboard.core.value.PlayerId;
import leaderboard.core.value.Problem;
import org.jspecify.annotations.Nullable;

/** Turns the rows of cells below the headings, of a CSV file or a sheet, into {@link Row}s. */
final class Table {
    final Columns columns;

    private final Headings headings;
    private final ImportOptions options;
    private final CheckedRows rows;
    private final NumberCells numbers;
    private final DurationCells durations;
    private final TimeCells times;
    private final Totals totals;
    private final PaddedNames paddedNames = new PaddedNames();
    private final @Nullable Boolean escaped;
    private long line;

    /** A first row that is named like a total. Only the end of the file tells whether it is one. */
    private @Nullable Held held;

    /** The latest row, if it is a total unless another follows. */
    private @Nullable Held last;

    private record Held(long line, List<Cell> cells, BigDecimal score) {}

    Table(Headings headings, boolean commaSeparated, Board board, ImportOptions options, CheckedRows rows) {
        this.headings = headings;
        this.options = options;
        this.rows = rows;
        Dialect dialect = options.dialect();
        columns = new Columns(headings, board, options);
        numbers = new NumberCells(commaSeparated, dialect.decimal());
        durations = new DurationCells(board.definition().scoring().unit());
        times = new TimeCells(board, dialect.dates(), dialect.times());
        totals = new Totals(dialect.totals());
        // An export escapes its ids in CSV, and has no need to in a workbook.
        escaped = (dialect.escaped() == null && ExportColumns.areIn(headings))
                ? Boolean.valueOf(options.format() == Format.CSV)
                : dialect.escaped();
        line = headings.line();
    }

    /** The line or row that a refusal is about. */
    long line() {
        return line;
    }

    void moveTo(long next) {
        line = next;
    }

    /** Takes the row at the current line. */
    void add(List<Cell> cells) {
        if (Cell.emptyFrom(cells, 0)) {
            // The line after a file's last line end is not held against it.
            Upload.checkLine(line - 1);
            return;
        }
        Upload.checkLine(line);
        String player = Cell.at(cells, columns.player).text();
        Cell scoreCell = Cell.at(cells, columns.score);
        if (scoreCell.isEmpty()) {
            if (!player.isEmpty() && !options.skipsEmptyScores()) {
                throw Problem.invalid("score is empty; fill it in, or send ?emptyScores=skip to leave such rows out");
            }
            rows.skip();
            return;
        }
        if (scoreCell.text().equalsIgnoreCase(headings.names().get(columns.score))
                && player.equalsIgnoreCase(headings.names().get(columns.player))) {
            throw Problem.invalid("the headings are repeated; remove this row, or import each table by itself");
        }
        BigDecimal score = score("score", scoreCell);
        if (last != null) {
            long current = line;
            line = last.line();
            rows.add(row(last.cells(), last.score()));
            line = current;
            last = null;
        }
        switch (totals.judge(player, score)) {
            case PLAYER -> rows.add(row(cells, score));
            case TOTAL -> rows.skip();
            case UNDECIDED -> held = new Held(line, List.copyOf(cells), score);
            case TOTAL_IF_LAST -> last = new Held(line, List.copyOf(cells), score);
        }
    }

    /** Makes the checks that need the whole file. */
    void finish() {
        if (last != null) {
            line = last.line();
            totals.skipLast(Cell.at(last.cells(), columns.player).text());
            rows.skip();
        }
        if (held != null) {
            line = held.line();
            if (totals.isOfAllTheRest(Cell.at(held.cells(), columns.player).text(), held.score())) {
                rows.skip();
            } else {
                rows.addFirst(row(held.cells(), held.score()));
            }
        }
        paddedNames.check(rows, this::moveTo);
    }

    private Row row(List<Cell> cells, BigDecimal score) {
        String component = Cell.at(cells, columns.component).value("component");
        return new Row(
                player(Cell.at(cells, columns.player)),
                score,
                time("at", Cell.at(cells, columns.at)),
                new Submission.Extras(
                        null,
                        parts(cells, columns.subscores, false),
                        component.isEmpty() ? null : component,
                        parts(cells, columns.components, true),
                        time("tieTime", Cell.at(cells, columns.tieTime)),
                        null,
                        null,
                        groups(cells)));
    }

    /** An empty cell leaves the player where they are. */
    private Memberships groups(List<Cell> cells) {
        if (columns.groups.isEmpty()) {
            return Memberships.NONE;
        }
        Map<String, String> values = new HashMap<>();
        for (Columns.Part part : columns.groups) {
            Cell cell = Cell.at(cells, part.column());
            if (!cell.isEmpty()) {
                values.put(
                        part.name(),
                        Group.checkValue(part.field(), SpreadsheetText.read(cell.value(part.field()), escaped)));
            }
        }
        return Memberships.of(values);
    }

    private PlayerId player(Cell cell) {
        if (cell.isEmpty()) {
            throw Problem.invalid("player is empty; fill it in or remove the row");
        }
        if (cell.kind() == Cell.Kind.TIME) {
            throw Problem.invalid("player is the date or time " + cell.text() + ", which a spreadsheet may have made"
                    + " of an id; format that column as text and enter the id again");
        }
        PlayerId player = PlayerId.parse(SpreadsheetText.read(cell.value("player"), escaped));
        if (cell.padded() != null && !options.dialect().trimsSpaces()) {
            paddedNames.add(player, cell.padded(), line);
        }
        return player;
    }

    private BigDecimal score(String field, Cell cell) {
        BigDecimal duration = durations.parse(field, cell.value(field));
        return duration == null ? durations.bare(field, number(field, cell)) : duration;
    }

    private BigDecimal number(String field, Cell cell) {
        return cell.kind() == Cell.Kind.NUMBER ? new BigDecimal(cell.text()) : numbers.parse(field, cell.value(field));
    }

    private @Nullable Long time(String field, Cell cell) {
        return cell.isEmpty() ? null : times.parse(field, cell.value(field));
    }

    /** An empty cell is left out, so that the board's rules decide what it counts. */
    private Map<String, BigDecimal> parts(List<Cell> cells, List<Columns.Part> parts, boolean areScores) {
        if (parts.isEmpty()) {
            return Map.of();
        }
        Map<String, BigDecimal> values = new HashMap<>();
        for (Columns.Part part : parts) {
            Cell cell = Cell.at(cells, part.column());
            if (!cell.isEmpty()) {
                values.put(part.name(), areScores ? score(part.field(), cell) : number(part.field(), cell));
            }
        }
        return values;
    }
}
