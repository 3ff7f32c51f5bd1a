package leaderboard.service.file;

import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import leaderboard.core.value.Problem;

/**
 * A row that may be a table's headings.
 *
 * @param line where it stands, from 1; 0 for headings that the caller gave in place of the file
 */
record Headings(List<String> names, long line) {
    static final int ABSENT = -1;
    static final int MAX_LINES_ABOVE = 100;
    static final Headings NONE = new Headings(List.of(), 1);

    private static final Pattern NUMBER = Pattern.compile("[-+]?\\d[\\d ,:]*(\\.[\\d,]+)?");
    private static final Pattern JOINERS = Pattern.compile("[\\s\\h_-]");

    /** Those of the parameter {@code columns}. */
    static Headings given(ImportOptions options) {
        Headings headings = new Headings(options.columns(), 0);
        if (!headings.fit(options)) {
            throw Problem.invalid("the query parameter columns must name the columns in order, " + wanted(options)
                    + " among them, as in ?columns=player,score");
        }
        return headings;
    }

    /** The headings are the first row that names the player and score columns. */
    boolean fit(ImportOptions options) {
        return has(options.heading("player")) && has(options.heading("score"));
    }

    /** Sorting a sheet can move its headings below rows that must not be skipped as titles. */
    void checkTitle(List<String> title, ImportOptions options) {
        int player = matching(options.heading("player")).getFirst();
        int score = matching(options.heading("score")).getFirst();
        if (title.size() >= width()
                && !title.get(player).isEmpty()
                && NUMBER.matcher(title.get(score)).matches()) {
            throw Problem.invalid(Problem.quote(String.join(",", title)) + " looks like a score, but is above the"
                    + " headings on line " + line + "; move the headings to the top, or remove it if it is a title");
        }
    }

    /** Of two rows that do not fit, the one that is more likely meant as the headings. */
    Headings wider(Headings later) {
        return later.width() > width() ? later : this;
    }

    /** The refusal of a file in which this was the widest row, and none fitted. */
    String notFound(ImportOptions options) {
        return "no row has the headings " + wanted(options)
                + (width() == 0 ? "; the file is empty" : "; line " + line + " has " + Problem.quote(names))
                + ". Name the file's own headings with ?player=HEADING&score=HEADING or, if it has none, its columns"
                + " with ?columns=player,score";
    }

    private static String wanted(ImportOptions options) {
        return Problem.quote(options.heading("player")) + " and " + Problem.quote(options.heading("score"));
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
    List<Integer> matching(String heading) {
        List<Integer> exact = where(heading::equalsIgnoreCase);
        String bare = bare(heading);
        return exact.isEmpty() ? where(name -> bare.equalsIgnoreCase(bare(name))) : exact;
    }

    private static String bare(String heading) {
        return JOINERS.matcher(heading).replaceAll("");
    }

    private List<Integer> where(Predicate<String> matches) {
        return IntStream.range(0, names.size())
                .filter(i -> !names.get(i).isEmpty() && matches.test(names.get(i)))
                .boxed()
                .toList();
    }

    /** The number of columns up to the last that has a heading. Given headings may end in empty ones. */
    int width() {
        List<Integer> named = where(_ -> true);
        return line == 0 ? names.size() : named.isEmpty() ? 0 : named.getLast() + 1;
    }
}
