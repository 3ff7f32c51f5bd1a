package leaderboard.service.file;

import java.util.List;
import leaderboard.core.value.Problem;
import org.jspecify.annotations.Nullable;

/**
 * One cell of a CSV file or a sheet.
 *
 * @param text with no spaces at its ends
 * @param padded the text as it was written, if it had such spaces and they may be meant; otherwise null
 */
record Cell(Kind kind, String text, @Nullable String padded) {
    static final Cell EMPTY = new Cell(Kind.TEXT, "", null);

    /** CSV has only text. */
    enum Kind {
        TEXT,
        /** Its text is a plain decimal with a point. */
        NUMBER,
        /** A date, a local time or a duration. Its text is one that could stand in a CSV file. */
        TIME,
        /** It has no usable value, which matters only if its column is used. Its text says why. */
        FAULT
    }

    /** @param exact whether spaces at the ends were put there on purpose, as inside quotes */
    static Cell text(String written, boolean exact) {
        int start = 0;
        int end = written.length();
        while (start < end && isSpace(written.charAt(start))) {
            start++;
        }
        while (start < end && isSpace(written.charAt(end - 1))) {
            end--;
        }
        return new Cell(
                Kind.TEXT, written.substring(start, end), exact && end - start < written.length() ? written : null);
    }

    static Cell of(Kind kind, String text) {
        return new Cell(kind, text, null);
    }

    /** A row may end before a column, and a file may lack one. */
    static Cell at(List<Cell> row, int column) {
        return column == Headings.ABSENT || column >= row.size() ? EMPTY : row.get(column);
    }

    static boolean emptyFrom(List<Cell> row, int first) {
        for (int i = first; i < row.size(); i++) {
            if (!row.get(i).isEmpty()) {
                return false;
            }
        }
        return true;
    }

    static List<String> texts(List<Cell> row) {
        return row.stream().map(Cell::text).toList();
    }

    private static boolean isSpace(char c) {
        return c == ' ' || c == '\t' || (c > '~' && Character.isSpaceChar(c));
    }

    boolean isEmpty() {
        return text.isEmpty();
    }

    /** The text, for use as this field. */
    String value(String field) {
        if (kind == Kind.FAULT) {
            throw Problem.invalid(field + " " + text);
        }
        return text;
    }
}
