package leaderboard.service.file;

import java.io.IOException;
import java.io.Reader;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import leaderboard.core.board.Board;
import leaderboard.core.value.Problem;
import org.jspecify.annotations.Nullable;

/** Reads CSV as people save it, and refuses whatever could be read in two ways. */
final class CsvRows implements RowReader {
    private final Board board;
    private final ImportOptions options;
    private @Nullable Table table;

    /** Where a refusal arose that is not the table's own. It is 0 before the headings are found. */
    private long line;

    private int undecodable = Headings.ABSENT;

    CsvRows(Board board, ImportOptions options) {
        this.board = board;
        this.options = options;
    }

    @Override
    public void read(Upload upload, CheckedRows rows) throws IOException {
        Reader text = upload.text();
        CsvStart start = CsvStart.find(upload, text, options);
        Headings headings = start.headings();
        line = headings.line();
        Table reading = new Table(headings, start.separator() == Separator.COMMA, board, options, rows);
        table = reading;
        CsvRecords records = new CsvRecords(text, start.separator().sign);
        long linesAbove = Math.max(0, headings.line() - 1);
        int width = headings.width();
        if (headings.line() > 0) {
            records.next();
        }
        while (true) {
            List<Cell> cells;
            try {
                cells = records.next();
            } finally {
                reading.moveTo(linesAbove + records.line());
            }
            if (cells == null) {
                break;
            }
            for (undecodable = cells.size() - 1; undecodable >= 0; undecodable--) {
                upload.checkEncoding(cells.get(undecodable).text());
            }
            if (cells.size() > width) {
                checkSurplus(cells, start, reading.columns);
            }
            reading.add(cells);
        }
        reading.finish();
    }

    /** An unquoted 1,5 pushes the later cells along, so even an empty cell at the end may be the trace of one. */
    private void checkSurplus(List<Cell> cells, CsvStart start, Columns columns) {
        int width = start.headings().width();
        String afterScore = Cell.at(cells, columns.score + 1).text();
        boolean splitNumber = start.separator() == Separator.COMMA
                && cells.size() > start.headings().names().size()
                && columns.score + 1 != columns.player
                && columns.score + 1 != columns.at
                && !afterScore.isEmpty()
                && afterScore.chars().allMatch(c -> c == '.' || Character.isDigit(c));
        if (splitNumber || !Cell.emptyFrom(cells, width)) {
            throw Problem.invalid("the row has " + cells.size() + " cells under " + width + " headings. Put quotes"
                    + " around a cell that holds the separator, write numbers as 1234.5, and give each column a "
                    + (options.columns().isEmpty() ? "heading" : "place in ?columns=, with an empty name to skip it"));
        }
    }

    @Override
    public String place(Problem refusal) {
        if (table == null) {
            return line == 0 ? "The top of the file" : "Line " + line;
        }
        return "Line " + table.line()
                + (undecodable == Headings.ABSENT ? table.columns.about(refusal) : table.columns.place(undecodable));
    }

    @Override
    public List<String> ignoredColumns() {
        return Objects.requireNonNull(table).columns.ignored();
    }

    @Override
    public Map<String, ?> selection() {
        return Objects.requireNonNull(table).columns.selection();
    }
}
