package leaderboard.service.file;

import java.util.regex.Pattern;
import leaderboard.core.value.Problem;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a text from running as a formula, by an apostrophe where one could start: at the front, and after a semicolon,
 * where a spreadsheet in a decimal-comma locale starts a cell. A text that already has apostrophes there gets one more,
 * so the escape can be undone exactly.
 */
final class SpreadsheetText {
    /** What a spreadsheet leaves of a long numeric id. A real id of this shape is escaped, to tell the two apart. */
    private static final String ROUNDED = "\\d(?:[.,]\\d+)?E\\+\\d\\d$";

    /** What a spreadsheet saves for a formula that failed, in its main languages. A real id is escaped likewise. */
    private static final String ERROR =
            "(?:#(?:N/[ADB]|NV|Н/Д|##+|¡?DIV/0!|ДЕЛ/0!|¿?(?:NAME|NOM|NOME|NOMBRE|NAAM|ИМЯ)\\?"
                    + "|¡?(?:REF|VALUE|NUM|NULL|SPILL|CALC|ERROR|BEZUG|WERT|ZAHL|VALEUR|VALORE?|RIF|ССЫЛКА|ЗНАЧ|ЧИСЛО)!)|Err:5\\d\\d)$";

    private static final String AT_FRONT = "(?='*(?:[-=+@]|" + ROUNDED + "|" + ERROR + "))";
    private static final String AFTER_SEMICOLON = "(?=['\" ]*[-=+@])";
    private static final Pattern RISK = Pattern.compile("^" + AT_FRONT + "|(?<=;)" + AFTER_SEMICOLON);
    private static final Pattern ESCAPE = Pattern.compile("^'" + AT_FRONT + "|(?<=;)'" + AFTER_SEMICOLON);
    private static final Pattern ROUNDED_ID = Pattern.compile(ROUNDED);
    private static final Pattern ERROR_ID = Pattern.compile(ERROR);

    private SpreadsheetText() {}

    static String escape(String text) {
        return isPlain(text) ? text : RISK.matcher(text).replaceAll("'");
    }

    /** A quick test that most ids pass, which spares them the patterns. */
    private static boolean isPlain(String text) {
        return "-=@#".indexOf(text.charAt(0)) < 0
                && text.indexOf('\'') < 0
                && text.indexOf(';') < 0
                && text.indexOf('+') < 0
                && !text.startsWith("Err:");
    }

    /**
     * The player that a cell names.
     *
     * @param escaped null when it is not known whether the file escapes its ids
     */
    static String read(String cell, @Nullable Boolean escaped) {
        if (Boolean.FALSE.equals(escaped) || isPlain(cell)) {
            return cell;
        }
        if (ROUNDED_ID.matcher(cell).matches()) {
            throw Problem.invalid("player " + Problem.quote(cell) + " looks like a long id that a spreadsheet rounded;"
                    + " load that column as text and save it again, or send ?escaped=false if it is the real id");
        }
        if (ERROR_ID.matcher(cell).matches()) {
            throw Problem.invalid("player " + Problem.quote(cell) + " is a spreadsheet's error value; mend the formula"
                    + " behind it, or send ?escaped=false if it is the real id");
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
