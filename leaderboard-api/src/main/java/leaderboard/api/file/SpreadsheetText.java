package leaderboard.api.file;

import java.util.regex.Pattern;
import leaderboard.shard.value.Problem;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a text from running as a formula, by an apostrophe where one could start: at the front, and after a semicolon,
 * where a spreadsheet in a decimal-comma locale starts a cell. A text that already has apostrophes there gets one more,
 * so the escape can be undone exactly.
 */
final class SpreadsheetText {
    /** What a spreadsheet leaves of a long numeric id. A real id of this shape is escaped, to tell the two apart. */
    private static final String ROUNDED = "\\d(?:[.,]\\d+)?E\\+\\d\\d$";

    private static final String AT_FRONT = "(?='*(?:[-=+@]|" + ROUNDED + "))";
    private static final String AFTER_SEMICOLON = "(?=['\" ]*[-=+@])";
    private static final Pattern RISK = Pattern.compile("^" + AT_FRONT + "|(?<=;)" + AFTER_SEMICOLON);
    private static final Pattern ESCAPE = Pattern.compile("^'" + AT_FRONT + "|(?<=;)'" + AFTER_SEMICOLON);
    private static final Pattern ROUNDED_ID = Pattern.compile(ROUNDED);

    private SpreadsheetText() {}

    static String escape(String text) {
        boolean plain = "-=+@'".indexOf(text.charAt(0)) < 0 && text.indexOf(';') < 0 && text.indexOf('+') < 0;
        return plain ? text : RISK.matcher(text).replaceAll("'");
    }

    /**
     * The player that a cell names.
     *
     * @param escaped null when it is not known whether the file escapes its ids
     */
    static String read(String cell, @Nullable Boolean escaped) {
        if (Boolean.FALSE.equals(escaped) || (cell.indexOf('\'') < 0 && cell.indexOf('+') < 0)) {
            return cell;
        }
        if (ROUNDED_ID.matcher(cell).matches()) {
            throw Problem.invalid("player " + Problem.quote(cell) + " looks like a long id that a spreadsheet rounded;"
                    + " load that column as text and save it again, or send ?escaped=false if it is the real id");
        }
        String id = ESCAPE.matcher(cell).replaceAll("");
        if (escaped == null && !id.equals(cell)) {
            throw Problem.invalid(
                    "player " + Problem.quote(cell) + " is ambiguous: send ?escaped=true if the apostrophe"
                            + " only keeps a spreadsheet from running a formula, or ?escaped=false if it is part of the id");
        }
        return id;
    }
}
