package leaderboard.service.file;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import leaderboard.core.value.Problem;
import org.apache.poi.ss.SpreadsheetVersion;
import org.apache.poi.ss.util.CellReference;
import org.xml.sax.Attributes;

/**
 * Gives out a sheet's rows of cells. POI's own handler reports every cell as the text that it would show, which cannot
 * tell the number 1.234 from an ambiguous text, or an error from a player.
 */
final class SheetCells extends WorkbookPart {
    private static final int MAX_COLUMNS = SpreadsheetVersion.EXCEL2007.getMaxColumns();

    private final SharedStrings strings;
    private final CellStyles styles;
    private final boolean from1904;
    private final Consumer<List<Cell>> rows;
    private final List<Cell> cells = new ArrayList<>();
    private long row;
    private long chars;
    private int column;
    private String type = "";
    private int style;
    private boolean formula;

    /** @param rows is given the same list each time */
    SheetCells(WorkbookZip zip, SharedStrings strings, CellStyles styles, boolean from1904, Consumer<List<Cell>> rows) {
        super(zip);
        this.strings = strings;
        this.styles = styles;
        this.from1904 = from1904;
        this.rows = rows;
    }

    /** The number of the current row, from 1. */
    long row() {
        return row;
    }

    @Override
    void start(String element, Attributes attributes) {
        switch (element) {
            case "row" -> {
                String number = attributes.getValue("r");
                row = number == null ? row + 1 : Integer.parseUnsignedInt(number);
                cells.clear();
                chars = 0;
                column = -1;
            }
            case "c" -> {
                String reference = attributes.getValue("r");
                column = Objects.checkIndex(reference == null ? column + 1 : columnOf(reference), MAX_COLUMNS);
                type = Objects.requireNonNullElse(attributes.getValue("t"), "n");
                style = Integer.parseInt(Objects.requireNonNullElse(attributes.getValue("s"), "0"));
                formula = false;
            }
            case "f" -> formula = true;
            default -> {}
        }
    }

    private static int columnOf(String reference) {
        int letters = 0;
        while (Character.isLetter(reference.charAt(letters))) {
            letters++;
        }
        return CellReference.convertColStringToIndex(reference.substring(0, letters));
    }

    @Override
    void end(String element) {
        if (element.equals("row")) {
            rows.accept(cells);
        } else if (element.equals("c")) {
            put(cell(text()));
        }
    }

    private void put(Cell cell) {
        if (cell.isEmpty()) {
            return;
        }
        chars += Objects.requireNonNullElse(cell.padded(), cell.text()).length();
        if (chars > Upload.MAX_ROW_CHARS) {
            throw Problem.Code.TOO_LARGE.because("a row may have " + Upload.MAX_ROW_CHARS + " characters");
        }
        while (cells.size() <= column) {
            cells.add(Cell.EMPTY);
        }
        cells.set(column, cell);
    }

    private Cell cell(String value) {
        if (value.isEmpty()) {
            return formula && !type.equals("str")
                    ? Cell.of(Cell.Kind.FAULT, "is a formula with no saved value; open the workbook and save it again")
                    : Cell.EMPTY;
        }
        return switch (type) {
            case "n" -> styles.format(style).cell(Double.parseDouble(value), from1904);
            case "s" -> Cell.text(strings.get(Long.parseLong(value.strip())), true);
            case "str", "inlineStr" -> Cell.text(value, true);
            case "b" -> Cell.text(value.equals("1") || value.equals("true") ? "TRUE" : "FALSE", false);
            case "d" -> Cell.of(Cell.Kind.TIME, value);
            case "e" ->
                Cell.of(Cell.Kind.FAULT, "is the error " + Problem.quote(value) + "; mend the formula behind it");
            default -> throw new IllegalArgumentException("Unknown cell type " + type);
        };
    }
}
