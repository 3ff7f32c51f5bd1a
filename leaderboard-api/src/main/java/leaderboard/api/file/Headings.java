package leaderboard.api.file;

import java.io.IOException;
import java.io.Reader;
import java.nio.CharBuffer;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import leaderboard.shard.value.Problem;

/**
 * The row of headings: the first that names the player and score columns under one of the separators.
 *
 * @param linesAbove the titles and empty lines before it
 */
record Headings(List<String> names, char separator, int linesAbove) {
    static final int ABSENT = -1;

    private static final int MAX_LINES_ABOVE = 100;
    private static final Pattern LINE_END = Pattern.compile("\r\n?|\n");
    private static final Pattern NUMBER = Pattern.compile("[-+]?\\d[\\d ,]*(\\.[\\d,]+)?");
    private static final Pattern JOINERS = Pattern.compile("[\\s_-]");

    /** Leaves the text, which must support marks, at the start of the headings. */
    static Headings find(Reader text, ImportOptions options) throws IOException {
        CharBuffer buffer = CharBuffer.allocate(Upload.MAX_ROW_CHARS);
        text.mark(buffer.capacity() + 1);
        int count = 0;
        while (count >= 0 && buffer.hasRemaining()) {
            count = text.read(buffer);
        }
        text.reset();
        String head = buffer.flip().toString();
        Matcher lineEnd = LINE_END.matcher(head);
        Headings widest = new Headings(List.of(), ',', 0);
        for (int line = 0; line == 0 || (line <= MAX_LINES_ABOVE && lineEnd.find()); line++) {
            int start = line == 0 ? 0 : lineEnd.end();
            for (char separator : new char[] {',', ';', '\t'}) {
                Headings row = new Headings(firstRow(head.substring(start), separator), separator, line);
                if (row.has(options.heading("player")) && row.has(options.heading("score"))) {
                    Upload.checkEncoding(head.substring(0, start) + row.names);
                    row.checkTitles(head.substring(0, start), options);
                    text.skip(start);
                    return row;
                }
                widest = row.width() > widest.width() ? row : widest;
            }
        }
        Upload.checkEncoding(head);
        throw widest.notFound(options);
    }

    private static List<String> firstRow(String text, char separator) {
        try {
            return List.copyOf(
                    Objects.requireNonNullElse(new CsvRecords(Reader.of(text), separator).next(), List.of()));
        } catch (Problem notCsv) {
            // A title is free text, and a row need not parse under another file's separator.
            return List.of();
        }
    }

    /** Sorting a sheet can move its headings below rows that must not be skipped as titles. */
    private void checkTitles(String above, ImportOptions options) {
        int player = matching(options.heading("player")).getFirst();
        int score = matching(options.heading("score")).getFirst();
        for (String line : above.lines().toList()) {
            List<String> cells = firstRow(line, separator);
            if (cells.size() >= width()
                    && !cells.get(player).isEmpty()
                    && NUMBER.matcher(cells.get(score)).matches()) {
                throw Problem.invalid(Problem.quote(line) + " looks like a score, but is above the headings on line "
                        + (linesAbove + 1) + "; move the headings to the top, or remove it if it is a title");
            }
        }
    }

    private Problem notFound(ImportOptions options) {
        return Problem.invalid("no row has the headings " + Problem.quote(options.heading("player"))
                + " and " + Problem.quote(options.heading("score")) + " between commas, semicolons or tabs"
                + (width() == 0 ? "; the file is empty" : "; line " + (linesAbove + 1) + " has " + Problem.quote(names))
                + ". Add that row, or name the file's own headings with ?player=HEADING&score=HEADING");
    }

    boolean has(String heading) {
        return !matching(heading).isEmpty();
    }

    /** The column with this heading, or {@link #ABSENT}. */
    int column(String heading) {
        List<Integer> columns = matching(heading);
        if (columns.size() > 1) {
            throw Problem.invalid("the heading " + Problem.quote(heading) + " is over both column "
                    + (columns.get(0) + 1) + " and column " + (columns.get(1) + 1) + "; rename or remove one");
        }
        return columns.isEmpty() ? ABSENT : columns.getFirst();
    }

    /** In any case; failing that, with any spaces, hyphens and underscores, so that 'Tie time' is not passed over. */
    private List<Integer> matching(String heading) {
        List<Integer> exact = where(heading::equalsIgnoreCase);
        String bare = bare(heading);
        return exact.isEmpty() ? where(name -> bare.equalsIgnoreCase(bare(name))) : exact;
    }

    private static String bare(String heading) {
        return JOINERS.matcher(heading).replaceAll("");
    }

    private List<Integer> where(Predicate<String> matches) {
        return IntStream.range(0, names.size())
                .filter(i -> matches.test(names.get(i)))
                .boxed()
                .toList();
    }

    /** The number of columns up to the last that has a heading. */
    int width() {
        List<Integer> named = where(name -> !name.isEmpty());
        return named.isEmpty() ? 0 : named.getLast() + 1;
    }
}
