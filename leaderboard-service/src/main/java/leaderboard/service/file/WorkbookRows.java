package leaderboard.service.file;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.xml.parsers.ParserConfigurationException;
import leaderboard.core.board.Board;
import leaderboard.core.value.Problem;
import org.apache.poi.openxml4j.exceptions.OpenXML4JException;
import org.apache.poi.openxml4j.opc.OPCPackage;
import org.apache.poi.poifs.filesystem.FileMagic;
import org.apache.poi.xssf.eventusermodel.XSSFReader;
import org.jspecify.annotations.Nullable;
import org.xml.sax.SAXException;

/** Reads one sheet of an .xlsx workbook. A zip archive lists its parts at its end, so the upload goes to disk first. */
final class WorkbookRows implements RowReader {
    private final Board board;
    private final ImportOptions options;
    private final Map<String, Object> selection = new HashMap<>();
    private final List<List<String>> titles = new ArrayList<>();
    private int titleChars;
    private Headings widest = Headings.NONE;
    private String place = "The workbook";

    /** Null unless the sheet is being read. */
    private @Nullable SheetCells cells;

    private @Nullable Table table;

    WorkbookRows(Board board, ImportOptions options) {
        this.board = board;
        this.options = options;
    }

    @Override
    public void read(Upload upload, CheckedRows rows) throws IOException {
        try (Scratch file = new Scratch()) {
            receive(upload, file);
            try (WorkbookZip zip = new WorkbookZip(file.channel());
                    Scratch texts = new Scratch();
                    Scratch offsets = new Scratch()) {
                readSheet(zip, new SharedStrings(zip, texts, offsets), rows);
            } catch (IOException
                    | SAXException
                    | ParserConfigurationException
                    | OpenXML4JException
                    | RuntimeException e) {
                throw refusal(e);
            }
        }
    }

    private static void receive(Upload upload, Scratch file) throws IOException {
        ByteBuffer buffer = ByteBuffer.allocate(64 << 10);
        int count = upload.readNBytes(buffer.array(), 0, buffer.capacity());
        FileMagic kind = FileMagic.valueOf(buffer.array());
        if (kind != FileMagic.OOXML) {
            throw Problem.invalid(
                    kind == FileMagic.OLE2
                            ? "it has a password, or is in the older .xls format; save it as .xlsx with no password"
                            : "the file is not an .xlsx workbook; save it as one, or send CSV as text/csv");
        }
        for (; count > 0; count = upload.readNBytes(buffer.array(), 0, buffer.capacity())) {
            file.append(buffer.position(count));
        }
    }

    /** POI reports damage with exceptions of every kind, and may wrap a refusal that passes through it. */
    private static Problem refusal(Exception failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof Problem problem) {
                return problem;
            }
        }
        return Problem.Code.INVALID_REQUEST.because(
                "the file is damaged, or is not an .xlsx workbook; open it in a spreadsheet and save it as .xlsx",
                failure);
    }

    private void readSheet(WorkbookZip zip, SharedStrings strings, CheckedRows rows)
            throws IOException, SAXException, ParserConfigurationException, OpenXML4JException {
        // Closing the archive frees all that the package holds.
        XSSFReader parts = new XSSFReader(OPCPackage.open(zip), true);
        SheetList sheets = new SheetList(zip);
        sheets.read(parts.getWorkbookData());
        SheetList.Sheet sheet = sheets.find(options.sheet());
        CellStyles styles = new CellStyles(zip);
        styles.read(parts.getStylesData());
        strings.read(parts.getSharedStringsData());

        place = "Sheet " + Problem.quote(sheet.name());
        if (!options.columns().isEmpty()) {
            table = new Table(Headings.given(options), false, board, options, rows);
        }
        cells = new SheetCells(zip, strings, styles, sheets.from1904(), row -> add(row, rows));
        cells.read(parts.getSheet(sheet.id()));
        cells = null;
        if (table == null) {
            throw Problem.invalid(widest.notFound(options) + (sheets.hasSeveral() ? ". " + sheets.choices() : ""));
        }
        table.finish();
        selection.putAll(table.columns.selection());
        if (!sheets.isFirst(sheet)) {
            selection.put("sheet", sheet.name());
        }
    }

    private void add(List<Cell> row, CheckedRows rows) {
        long number = Objects.requireNonNull(cells).row();
        if (table != null) {
            table.moveTo(number);
            table.add(row);
        } else if (titles.size() <= Headings.MAX_LINES_ABOVE && titleChars <= Upload.MAX_ROW_CHARS) {
            Headings headings = new Headings(Cell.texts(row), number);
            if (headings.fit(options)) {
                titles.forEach(title -> headings.checkTitle(title, options));
                table = new Table(headings, false, board, options, rows);
            } else {
                widest = widest.wider(headings);
                titles.add(headings.names());
                headings.names().forEach(title -> titleChars += 1 + title.length());
            }
        }
    }

    @Override
    public String place(Problem refusal) {
        long row = cells != null ? cells.row() : table != null ? table.line() : 0;
        return place + (row == 0 ? "" : ", row " + row) + (table == null ? "" : table.columns.about(refusal));
    }

    @Override
    public List<String> ignoredColumns() {
        return Objects.requireNonNull(table).columns.ignored();
    }

    @Override
    public Map<String, ?> selection() {
        return selection;
    }
}
