package leaderboard.service.file;

import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import leaderboard.core.board.Unit;
import leaderboard.core.value.Problem;
import org.jspecify.annotations.Nullable;

/** Reads the scores of one file that are written as m:ss or h:mm:ss, into the board's unit. */
final class DurationCells {
    private static final Pattern SHAPE = Pattern.compile("[-+]?\\d+:[\\d:.,]*");
    private static final Pattern DURATION = Pattern.compile("(\\d{1,9}):([0-5]\\d)(?::([0-5]\\d))?(?:[.,](\\d{1,9}))?");
    private static final BigDecimal SIXTY = BigDecimal.valueOf(60);

    private final @Nullable Unit unit;
    private boolean anyDuration;
    private @Nullable BigDecimal underSixty;

    DurationCells(@Nullable Unit unit) {
        this.unit = unit;
    }

    /** Null for a cell that is not written as a duration. */
    @Nullable
    BigDecimal parse(String field, String cell) {
        if (cell.indexOf(':') < 0 || !SHAPE.matcher(cell).matches()) {
            return null;
        }
        if (unit == null) {
            throw Problem.invalid(field + " " + Problem.quote(cell) + " is a duration, but the board does not say what"
                    + " its scores count; set its unit to seconds or milliseconds");
        }
        Matcher parts = DURATION.matcher(cell);
        if (!parts.matches()) {
            throw Problem.invalid(
                    field + " must be a duration such as 41:05, 1:23.456 or 2:41:05, not " + Problem.quote(cell));
        }
        long seconds = 60 * Long.parseLong(parts.group(1)) + Long.parseLong(parts.group(2));
        if (parts.group(3) != null) {
            seconds = 60 * seconds + Long.parseLong(parts.group(3));
        }
        anyDuration = true;
        checkNotMixed(field);
        BigDecimal value = new BigDecimal(seconds + (parts.group(4) == null ? "" : "." + parts.group(4)));
        return unit == Unit.MILLISECONDS ? value.movePointRight(3) : value;
    }

    /** Returns a score that was written as a plain number, and so is in the board's unit already. */
    BigDecimal bare(String field, BigDecimal number) {
        if (unit == Unit.MILLISECONDS && number.signum() > 0 && number.compareTo(SIXTY) < 0) {
            underSixty = number;
            checkNotMixed(field);
        }
        return number;
    }

    /** Results list 59.5 beside 1:00.5. Read as milliseconds, it would win by far. */
    private void checkNotMixed(String field) {
        if (anyDuration && underSixty != null) {
            throw Problem.invalid(field + " " + Problem.quote(underSixty) + ", on this row or above, would be"
                    + " milliseconds, but other rows have minutes and seconds; write all of them so, as in 0:59.5");
        }
    }
}
