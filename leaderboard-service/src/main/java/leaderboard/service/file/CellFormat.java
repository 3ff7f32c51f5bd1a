package leaderboard.service.file;

import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.poi.ss.usermodel.BuiltinFormats;
import org.apache.poi.ss.usermodel.DateUtil;

/**
 * What a sheet's number format says about a number. A sheet stores dates and durations as days, and only the format
 * tells them from scores. How it would round or group the number does not matter.
 *
 * @param digits how many a whole number is padded to with zeros
 */
record CellFormat(Shows shows, int digits) {
    static final CellFormat GENERAL = new CellFormat(Shows.NUMBER, 0);

    /** A spreadsheet keeps 15 digits. Any more in the file are the noise of binary fractions. */
    static final MathContext PRECISION = new MathContext(15);

    private static final BigDecimal TOO_MANY_DIGITS = BigDecimal.TEN.pow(15);

    private static final Pattern DECORATION = Pattern.compile("\"[^\"]*\"|[\\\\_*].|\\[(?![hms]+])[^]]*]|general");
    private static final Pattern PLACEHOLDER = Pattern.compile("[0#?]");
    private static final int MAX_CODE_LENGTH = 255;

    /** A value past this is a date, even if its format shows only the time of day. */
    private static final int MAX_DURATION_DAYS = 1000;

    enum Shows {
        NUMBER,
        DATE,
        DATE_AND_TIME,
        HOURS_AND_MINUTES,
        DURATION
    }

    static CellFormat builtIn(int id) {
        // These depend on the language, so POI has no codes for them. They are the East Asian and Thai dates and times.
        if ((id >= 27 && id <= 36) || (id >= 50 && id <= 58) || (id >= 71 && id <= 81)) {
            return of(
                    switch (id) {
                        case 32, 75 -> "h:mm";
                        case 33, 76, 78, 79, 80 -> "h:mm:ss";
                        default -> "yyyy-mm-dd";
                    });
        }
        return of(Objects.requireNonNullElse(BuiltinFormats.getBuiltinFormat(id), ""));
    }

    static CellFormat of(String code) {
        if (code.length() > MAX_CODE_LENGTH) {
            return GENERAL;
        }
        String bare =
                DECORATION.matcher(code.toLowerCase(Locale.ROOT)).replaceAll("").split(";", 2)[0];
        if (PLACEHOLDER.matcher(bare.replaceAll("(?<=[s\\]])[.,]0+", "")).find()) {
            return code.matches("0+") ? new CellFormat(Shows.NUMBER, code.length()) : GENERAL;
        }
        boolean clock = bare.contains("h") || bare.contains("s") || bare.contains("[m");
        if (bare.contains("y") || bare.contains("d") || (bare.contains("m") && !clock)) {
            return new CellFormat(clock ? Shows.DATE_AND_TIME : Shows.DATE, 0);
        }
        return clock ? new CellFormat(bare.contains("s") ? Shows.DURATION : Shows.HOURS_AND_MINUTES, 0) : GENERAL;
    }

    /** @param from1904 whether the workbook counts days from 1904 */
    Cell cell(double value, boolean from1904) {
        if (shows == Shows.NUMBER) {
            return number(value);
        }
        if (!(value >= 0 && value < DateUtil.MAX_EXCEL_DATE_SERIAL)) {
            return Cell.of(Cell.Kind.FAULT, "is formatted as a date or time, but " + value + " days cannot be one");
        }
        if (shows == Shows.DATE || shows == Shows.DATE_AND_TIME || value > MAX_DURATION_DAYS) {
            LocalDateTime time = DateUtil.getLocalDateTime(value, from1904);
            boolean dateOnly = shows == Shows.DATE && time.toLocalTime().equals(LocalTime.MIDNIGHT);
            return Cell.of(Cell.Kind.TIME, dateOnly ? time.toLocalDate().toString() : time.toString());
        }
        Duration duration = Duration.of(Math.round(value * DateUtil.DAY_MILLISECONDS * 1000), ChronoUnit.MICROS);
        String text = duration.toHours() + ":" + padded(duration.toMinutesPart(), 2);
        if (shows == Shows.HOURS_AND_MINUTES) {
            return Cell.of(
                    Cell.Kind.FAULT,
                    "shows " + text + ", which the sheet holds as hours and minutes. Format the column as h:mm:ss if"
                            + " that is meant, or else enter it as 0:" + text);
        }
        return Cell.of(
                Cell.Kind.TIME,
                text + ":" + padded(duration.toSecondsPart(), 2) + "." + padded(duration.toNanosPart() / 1000, 6));
    }

    private Cell number(double value) {
        BigDecimal number = BigDecimal.valueOf(value).round(PRECISION).stripTrailingZeros();
        if (number.abs().compareTo(TOO_MANY_DIGITS) >= 0) {
            return Cell.of(
                    Cell.Kind.FAULT,
                    "is the number " + number + ", and a spreadsheet rounds those of more than 15 digits; format that"
                            + " column as text and enter it again");
        }
        boolean natural = number.scale() <= 0 && number.signum() >= 0;
        return Cell.of(Cell.Kind.NUMBER, natural ? padded(number.longValue(), digits) : number.toPlainString());
    }

    private static String padded(long number, int digits) {
        String text = Long.toString(number);
        return "0".repeat(Math.max(0, digits - text.length())) + text;
    }
}
