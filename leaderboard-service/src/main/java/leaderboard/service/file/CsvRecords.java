package leaderboard.service.file;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import leaderboard.core.value.Problem;
import org.jspecify.annotations.Nullable;

/** Splits CSV into rows of trimmed cells, and refuses broken quoting and overlong rows. */
final class CsvRecords {
    private final Cells cells = new Cells();
    private final Ending text;
    private final Iterator<List<Cell>> records;

    CsvRecords(Reader source, char separator) {
        text = new Ending(source);
        records = CsvReader.builder()
                .fieldSeparator(separator)
                .skipEmptyLines(false)
                .allowExtraFields(true)
                .allowMissingFields(true)
                .trimWhitespacesAroundQuotes(true)
                .maxBufferSize(2 * Upload.MAX_ROW_CHARS)
                .build(cells, text)
                .iterator();
    }

    /** Null at the end. The list is reused by the next call. */
    @Nullable
    List<Cell> next() {
        try {
            if (!records.hasNext()) {
                return null;
            }
        } catch (CsvParseException e) {
            if (e.getCause() instanceof Problem problem) {
                throw problem;
            }
            throw e.getCause() != null
                            && String.valueOf(e.getCause().getMessage()).contains("buffer size")
                    ? overlong()
                    : Problem.invalid("a quoted cell goes on after its closing quote, or that quote is missing; write"
                            + " a quote inside a quoted cell as two");
        }
        List<Cell> row = records.next();
        if (text.ended && row.getLast().text().endsWith(Ending.MARK)) {
            if (row.size() == 1 && row.getFirst().text().equals(Ending.MARK) && !cells.quoted) {
                return null;
            }
            throw Problem.invalid("a quote opens a cell and is never closed; close or remove it");
        }
        return row;
    }

    /** Where the current row starts, from 1. */
    long line() {
        return cells.line;
    }

    private static Problem overlong() {
        return Problem.Code.TOO_LARGE.because("a row may have " + Upload.MAX_ROW_CHARS
                + " characters; if this one is shorter, a quote in it is never closed");
    }

    private static final class Cells extends AbstractBaseCsvCallbackHandler<List<Cell>> {
        private final List<Cell> row = new ArrayList<>();
        private long line = 1;
        private int size;
        private boolean quoted;

        @Override
        protected void handleBegin(long startingLine) {
            line = startingLine;
            size = 0;
            row.clear();
        }

        @Override
        protected void handleField(int index, char[] chars, int offset, int length, boolean inQuotes) {
            size += length + 1;
            if (size > Upload.MAX_ROW_CHARS) {
                throw overlong();
            }
            quoted = inQuotes;
            row.add(Cell.text(new String(chars, offset, length), inQuotes));
        }

        @Override
        protected List<Cell> buildRecord() {
            if (row.isEmpty()) {
                row.add(Cell.EMPTY);
            }
            return row;
        }
    }

    /**
     * Adds a line to the text. The parser lets the end of its input close a quote, which would silently swallow every
     * row after a stray one; it swallows this line too, and that shows.
     */
    private static final class Ending extends Reader {
        /** Half of a surrogate pair, which no decoded file holds. */
        static final String MARK = "\uD800";

        private Reader source;
        private boolean ended;

        Ending(Reader source) {
            this.source = source;
        }

        @Override
        public int read(char[] buffer, int offset, int length) throws IOException {
            int count = source.read(buffer, offset, length);
            if (count >= 0 || ended) {
                return count;
            }
            ended = true;
            source = Reader.of("\n" + MARK);
            return source.read(buffer, offset, length);
        }

        @Override
        public void close() {
            // The source belongs to the caller.
        }
    }
}
