package leaderboard.api.file;

import java.io.IOException;
import java.io.Reader;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import leaderboard.shard.board.Board;
import leaderboard.shard.submit.Submission;
import leaderboard.shard.value.PlayerId;
import leaderboard.shard.value.Problem;
import org.jspecify.annotations.Nullable;

/** Reads CSV as people save it, and refuses whatever could be read in two ways. */
final class CsvRows implements RowReader {
    private static final Pattern TOTAL =
            Pattern.compile("(grand |sub)?totals?:?|sum:?|summe|gesamt|totaal|totale", Pattern.CASE_INSENSITIVE);

    private final Headings headings;
    private final int width;
    private final CsvRecords records;
    private final Columns columns;
    private final NumberCells numbers;
    private final TimeCells times;
    private final @Nullable Boolean escaped;
    private List<String> cells = List.of();
    private int undecodable = Headings.ABSENT;
    private long rows;
    private BigDecimal sum = BigDecimal.ZERO;

    private CsvRows(Reader text, Headings headings, Board board, ImportOptions options) {
        this.headings = headings;
        width = headings.width();
        columns = new Columns(headings, board.layout(), options);
        numbers = new NumberCells(headings.separator(), options.decimal());
        times = new TimeCells(board, options.dates());
        escaped = (options.escaped() == null && CsvExport.wrote(headings)) ? Boolean.TRUE : options.escaped();
        records = new CsvRecords(text, headings.separator());
        records.next();
    }

    /** Reads up to the headings. The text must support marks. */
    static CsvRows open(Reader text, Board board, ImportOptions options) throws IOException {
        String place = "The top of the file";
        try {
            Headings headings = Headings.find(text, options);
            place = "Line " + (headings.linesAbove() + 1);
            return new CsvRows(text, headings, board, options);
        } catch (Problem problem) {
            throw problem.code().because(place + ": " + problem.detail());
        }
    }

    @Override
    public @Nullable Row next() {
        for (List<String> next = records.next(); next != null; next = records.next()) {
            cells = next;
            Upload.checkLine(line());
            if (!emptyFrom(0)) {
                return row();
            }
        }
        return null;
    }

    private Row row() {
        for (undecodable = cells.size() - 1; undecodable >= 0; undecodable--) {
            Upload.checkEncoding(cells.get(undecodable));
        }
        if (cells.size() > width) {
            checkSurplus();
        }
        String player = required("player", columns.player);
        String scoreCell = required("score", columns.score);
        if (scoreCell.equalsIgnoreCase(headings.names().get(columns.score))
                && player.equalsIgnoreCase(headings.names().get(columns.player))) {
            throw Problem.invalid("the headings are repeated; remove this row, or import each table by itself");
        }
        BigDecimal score = numbers.parse("score", scoreCell);
        checkNotTotal(player, score);
        String component = cell(columns.component);
        return new Row(
                PlayerId.parse(SpreadsheetText.read(player, escaped)),
                score,
                time("at", columns.at),
                new Submission.Extras(
                        null,
                        parts(columns.subscores),
                        component.isEmpty() ? null : component,
                        parts(columns.components),
                        time("tieTime", columns.tieTime),
                        null,
                        null));
    }

    /** An unquoted 1,5 pushes the later cells along, so even an empty cell at the end may be the trace of one. */
    private void checkSurplus() {
        String afterScore = cell(columns.score + 1);
        boolean splitNumber = headings.separator() == ','
                && cells.size() > headings.names().size()
                && columns.score + 1 != columns.player
                && columns.score + 1 != columns.at
                && !afterScore.isEmpty()
                && afterScore.chars().allMatch(c -> c == '.' || Character.isDigit(c));
        if (splitNumber || !emptyFrom(width)) {
            throw Problem.invalid(
                    "the row has " + cells.size() + " cells under " + width + " headings. Put quotes"
                            + " around a cell that holds the separator, write numbers as 1234.5, and give each column a heading");
        }
    }

    private void checkNotTotal(String player, BigDecimal score) {
        if (rows++ > 1 && score.compareTo(sum) == 0 && TOTAL.matcher(player).matches()) {
            throw Problem.invalid("player " + Problem.quote(player) + " has the sum of the scores above, so this looks"
                    + " like a row of totals; remove it or, if it is a player, move it to the top");
        }
        sum = sum.add(score);
    }

    private boolean emptyFrom(int first) {
        for (int i = first; i < cells.size(); i++) {
            if (!cells.get(i).isEmpty()) {
                return false;
            }
        }
        return true;
    }

    private String cell(int column) {
        return column == Headings.ABSENT || column >= cells.size() ? "" : cells.get(column);
    }

    private String required(String field, int column) {
        String cell = cell(column);
        if (cell.isEmpty()) {
            throw Problem.invalid(field + " is empty"
                    + (column < cells.size() ? "" : ", as the row ends before that column")
                    + "; fill it in or remove the row");
        }
        return cell;
    }

    private @Nullable Long time(String field, int column) {
        String cell = cell(column);
        return cell.isEmpty() ? null : times.parse(field, cell);
    }

    private Map<String, BigDecimal> parts(List<Columns.Part> parts) {
        if (parts.isEmpty()) {
            return Map.of();
        }
        Map<String, BigDecimal> values = new HashMap<>();
        for (Columns.Part part : parts) {
            String cell = cell(part.column());
            if (!cell.isEmpty()) {
                values.put(part.name(), numbers.parse(part.field(), cell));
            }
        }
        return values;
    }

    private long line() {
        return headings.linesAbove() + records.line();
    }

    @Override
    public String place(Problem refusal) {
        int column = undecodable == Headings.ABSENT ? columns.about(refusal) : undecodable;
        return "Line " + line()
                + (column == Headings.ABSENT || column >= width
                        ? ""
                        : ", column " + Problem.quote(headings.names().get(column)));
    }
}
