package leaderboard.service.file;

import java.io.IOException;
import java.io.Reader;
import java.nio.CharBuffer;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import leaderboard.core.value.Labels;
import leaderboard.core.value.Problem;

/** The headings and the separator of a CSV file, as its first lines show them. */
record CsvStart(Headings headings, Separator separator) {
    private static final Pattern LINE_END = Pattern.compile("\r\n?|\n");

    /** Leaves the upload's text at the start of the headings, or of the file if it has none. */
    static CsvStart find(Upload upload, Reader text, ImportOptions options) throws IOException {
        String head = peek(text);
        Separator stated = options.dialect().separator();
        List<Separator> separators = stated == null ? List.of(Separator.values()) : List.of(stated);
        if (!options.columns().isEmpty()) {
            return new CsvStart(Headings.given(options), separatorOfRows(head, separators, options));
        }
        Matcher lineEnd = LINE_END.matcher(head);
        Headings widest = Headings.NONE;
        for (int above = 0; above == 0 || (above <= Headings.MAX_LINES_ABOVE && lineEnd.find()); above++) {
            int start = above == 0 ? 0 : lineEnd.end();
            for (Separator separator : separators) {
                Headings row = new Headings(firstRow(head.substring(start), separator), above + 1L);
                if (row.fit(options)) {
                    String titles = head.substring(0, start);
                    upload.checkEncoding(titles + row.names());
                    titles.lines().forEach(title -> row.checkTitle(firstRow(title, separator), options));
                    text.skip(start);
                    return new CsvStart(row, separator);
                }
                widest = widest.wider(row);
            }
        }
        upload.checkEncoding(head);
        throw Problem.invalid(widest.notFound(options));
    }

    private static String peek(Reader text) throws IOException {
        CharBuffer buffer = CharBuffer.allocate(Upload.MAX_ROW_CHARS);
        text.mark(buffer.capacity() + 1);
        int count = 0;
        while (count >= 0 && buffer.hasRemaining()) {
            count = text.read(buffer);
        }
        text.reset();
        return buffer.flip().toString();
    }

    /** With no headings to go by, it is the one that splits the first row into the given columns, or else at all. */
    private static Separator separatorOfRows(String head, List<Separator> separators, ImportOptions options) {
        String rows = head.stripLeading();
        for (int cells : List.of(options.columns().size(), 2)) {
            List<Separator> fitting = separators.stream()
                    .filter(separator -> firstRow(rows, separator).size() >= cells)
                    .toList();
            if (fitting.size() > 1) {
                throw Problem.invalid("the first row can be split into columns in more than one way; send ?separator="
                        + Labels.of(fitting.get(0)) + " or ?separator=" + Labels.of(fitting.get(1)));
            }
            if (fitting.size() == 1) {
                return fitting.getFirst();
            }
        }
        return separators.getFirst();
    }

    private static List<String> firstRow(String text, Separator separator) {
        try {
            return Cell.texts(
                    Objects.requireNonNullElse(new CsvRecords(Reader.of(text), separator.sign).next(), List.of()));
        } catch (Problem notCsv) {
            // A title is free text, and a row need not parse under another file's separator.
            return List.of();
        }
    }
}
