package leaderboard.service.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * What the caller has settled about a file that could be read in two ways. Where a choice is null, a file that depends
 * on it is refused.
 *
 * @param times the unit of Unix times
 * @param escaped whether ids are escaped as in a CSV export
 * @param trimsSpaces whether names that differ only by spaces at their ends are one player
 */
record Dialect(
        Charset charset,
        @Nullable Separator separator,
        NumberCells.@Nullable Mark decimal,
        TimeCells.@Nullable Order dates,
        @Nullable TimeUnit times,
        @Nullable Boolean escaped,
        Totals.@Nullable Choice totals,
        boolean trimsSpaces) {

    static final String NAMES = "charset, separator, decimal, dates, times, escaped, totals or spaces";

    static Dialect parse(Parameters parameters, Charset charset) {
        String times = parameters.oneOf("times", "unix", "unix-ms");
        return new Dialect(
                charset,
                parameters.label("separator", Separator.class),
                parameters.label("decimal", NumberCells.Mark.class),
                parameters.label("dates", TimeCells.Order.class),
                times == null ? null : times.equals("unix") ? TimeUnit.SECONDS : TimeUnit.MILLISECONDS,
                parameters.flag("escaped"),
                parameters.label("totals", Totals.Choice.class),
                parameters.oneOf("spaces", "trim") != null);
    }

    /** The choices that were made, by name. Remembered imports depend on their text. */
    Map<String, Object> choices() {
        Map<String, Object> choices = new TreeMap<>();
        choices.compute("charset", (_, _) -> charset.equals(UTF_8) ? null : charset);
        choices.compute("separator", (_, _) -> separator);
        choices.compute("decimal", (_, _) -> decimal);
        choices.compute("dates", (_, _) -> dates);
        choices.compute("times", (_, _) -> times);
        choices.compute("escaped", (_, _) -> escaped);
        choices.compute("totals", (_, _) -> totals);
        choices.compute("spaces", (_, _) -> trimsSpaces ? "trim" : null);
        return choices;
    }
}
