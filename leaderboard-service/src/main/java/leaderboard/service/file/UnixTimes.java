package leaderboard.service.file;

import java.math.BigDecimal;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import leaderboard.core.value.Problem;
import leaderboard.core.value.Times;
import org.jspecify.annotations.Nullable;

/**
 * Reads times that are counted from 1970.
 *
 * @param unit seconds or milliseconds; null when the caller has not said which
 */
record UnixTimes(@Nullable TimeUnit unit) {
    private static final Pattern NUMBER = Pattern.compile("-?\\d{1,20}(?:[.,]\\d{1,9})?");

    /** As seconds this is past the year 5000, and as milliseconds it is in 1973. */
    private static final double MANY = 1e11;

    static boolean isNumber(String cell) {
        return NUMBER.matcher(cell).matches();
    }

    long parse(String field, String cell) {
        String what = field + " " + Problem.quote(cell);
        if (unit == null) {
            throw Problem.invalid(
                    what + " is a bare number; send ?times=unix if it counts seconds since 1970 or"
                            + " ?times=unix-ms if milliseconds. If it is a spreadsheet's count of days, format the column as dates");
        }
        BigDecimal number = new BigDecimal(cell.replace(',', '.'));
        double size = Math.abs(number.doubleValue());
        if (size >= 1000 * MANY) {
            throw Problem.invalid(
                    what + " is too large for seconds or milliseconds since 1970; write it in one of them");
        }
        if (unit == TimeUnit.SECONDS && size >= MANY) {
            throw Problem.invalid(what + " is too large for seconds; send ?times=unix-ms if it counts milliseconds");
        }
        if (unit == TimeUnit.MILLISECONDS && size < MANY && size >= MANY / 1000) {
            throw Problem.invalid(what + " is too small for milliseconds; send ?times=unix if it counts seconds");
        }
        long micros = number.multiply(BigDecimal.valueOf(unit.toMicros(1))).longValue();
        return Times.checked(field, Times.instant(micros));
    }
}
