package leaderboard.service.file;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Month;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import leaderboard.core.board.Board;
import leaderboard.core.value.Problem;
import leaderboard.core.value.Times;
import org.jspecify.annotations.Nullable;

/** Reads dates and times. The board's calendar supplies a missing offset, and a missing time of day. */
final class TimeCells {
    private static final String CLOCK = "(?:(?:T|,? +)(?<hour>\\d\\d?):(?<minute>\\d\\d)"
            + "(?::(?<second>\\d\\d)(?:[.,](?<fraction>\\d{1,9}))?)?\\h*(?<half>[AP]M)?"
            + " *(?<utc>Z|UTC|GMT)?(?<offset>[-+]\\d\\d(?::?\\d\\d)?)?)?";
    private static final Pattern SPELLING = Pattern.compile(
            "(?:(?:MON|TUE|WED|THU|FRI|SAT|SUN)[A-Z]*,? +)?(?<first>\\d{1,4}|[A-Z]{3,9})(?:ST|ND|RD|TH)?[-/. ] ?"
                    + "(?<middle>\\d\\d?|[A-Z]{3,9})(?:ST|ND|RD|TH)?[-/., ] ?(?<last>\\d{1,4})" + CLOCK);

    private static final String ISO = "0000-00-00T00:00:00.000000000";
    private static final int DATE_LENGTH = 10;
    private static final int SECONDS_LENGTH = 19;

    /** The order of a date whose year comes last. */
    enum Order {
        DMY,
        MDY
    }

    private final Board board;
    private final ZoneId zone;
    private final @Nullable Order order;
    private final UnixTimes unix;

    TimeCells(Board board, @Nullable Order order, @Nullable TimeUnit unixUnit) {
        this.board = board;
        this.zone = board.definition().fixed().timeZone();
        this.order = order;
        this.unix = new UnixTimes(unixUnit);
    }

    long parse(String field, String cell) {
        try {
            boolean utc = cell.endsWith("Z");
            int length = cell.length() - (utc ? 1 : 0);
            if (!(length >= SECONDS_LENGTH || (length == DATE_LENGTH && !utc)) || !isIso(cell, length)) {
                return UnixTimes.isNumber(cell) ? unix.parse(field, cell) : spelt(field, cell);
            }
            LocalDate day = LocalDate.of(digits(cell, 0, 4), digits(cell, 5, 7), digits(cell, 8, 10));
            if (length == DATE_LENGTH) {
                return startOf(field, day);
            }
            LocalTime time = LocalTime.of(
                    digits(cell, 11, 13), digits(cell, 14, 16), digits(cell, 17, 19), nanos(cell, 20, length));
            return moment(field, day.atTime(time), utc ? ZoneOffset.UTC : null);
        } catch (DateTimeException e) {
            throw Problem.invalid(field + " " + Problem.quote(cell) + " is no real date or time: " + e.getMessage());
        }
    }

    /** What programs write, and so what large files hold, is recognised without the pattern. */
    private static boolean isIso(String cell, int length) {
        boolean matches = length <= ISO.length();
        for (int i = 0; matches && i < length; i++) {
            char c = cell.charAt(i);
            matches =
                    ISO.charAt(i) == '0' ? c >= '0' && c <= '9' : c == ISO.charAt(i) || (i == DATE_LENGTH && c == ' ');
        }
        return matches;
    }

    private static int digits(String text, int start, int end) {
        return Integer.parseInt(text, start, end, 10);
    }

    private static int nanos(String text, int start, int end) {
        int nanos = 0;
        for (int i = start; i < start + 9; i++) {
            nanos = 10 * nanos + (i < end ? text.charAt(i) - '0' : 0);
        }
        return nanos;
    }

    private long spelt(String field, String cell) {
        Matcher parts = SPELLING.matcher(cell.toUpperCase(Locale.ROOT));
        if (!parts.matches()) {
            throw Problem.invalid(field + " must be a date or time such as 2026-10-10, 2026-10-10 06:15 or"
                    + " 2026-10-10T06:15:00Z, not " + Problem.quote(cell));
        }
        LocalDate day = day(field, cell, parts.group("first"), parts.group("middle"), parts.group("last"));
        if (parts.group("hour") == null) {
            return startOf(field, day);
        }
        String offset = parts.group("offset") == null && parts.group("utc") != null ? "Z" : parts.group("offset");
        return moment(field, day.atTime(time(parts)), offset == null ? null : ZoneOffset.of(offset));
    }

    private LocalDate day(String field, String cell, String first, String middle, String last) {
        if (first.length() == 4 && !isName(first)) {
            return date(first, middle, last);
        }
        if (last.length() != 4) {
            throw Problem.invalid(field + " " + Problem.quote(cell) + " is ambiguous without all four digits of its"
                    + " year; write dates as 2026-10-10");
        }
        if (isName(first) || isName(middle)) {
            return isName(first) ? date(last, first, middle) : date(last, middle, first);
        }
        int one = Integer.parseInt(first);
        int other = Integer.parseInt(middle);
        if (order == null && one != other && one <= 12 && other <= 12) {
            throw Problem.invalid(field + " " + Problem.quote(cell) + " is ambiguous: send ?dates=dmy if the day comes"
                    + " first or ?dates=mdy if the month does, or write dates as 2026-10-10");
        }
        boolean dayFirst = order == null ? one > 12 : order == Order.DMY;
        return dayFirst ? date(last, middle, first) : date(last, first, middle);
    }

    private static boolean isName(String part) {
        return part.charAt(0) > '9';
    }

    private static LocalDate date(String year, String month, String day) {
        if (isName(day)) {
            throw new DateTimeException("the day must be a number");
        }
        return LocalDate.of(Integer.parseInt(year), month(month), Integer.parseInt(day));
    }

    private static Month month(String part) {
        if (!isName(part)) {
            return Month.of(Integer.parseInt(part));
        }
        for (Month month : Month.values()) {
            if (month.name().startsWith(part)) {
                return month;
            }
        }
        throw new DateTimeException("a month's name must be in English");
    }

    private static LocalTime time(Matcher parts) {
        int hour = Integer.parseInt(parts.group("hour"));
        String half = parts.group("half");
        if (half != null) {
            if (hour < 1 || hour > 12) {
                throw new DateTimeException("with AM or PM the hour is from 1 to 12");
            }
            hour = hour % 12 + (half.equals("PM") ? 12 : 0);
        }
        String second = parts.group("second");
        String fraction = parts.group("fraction");
        return LocalTime.of(
                hour,
                Integer.parseInt(parts.group("minute")),
                second == null ? 0 : Integer.parseInt(second),
                fraction == null ? 0 : nanos(fraction, 0, fraction.length()));
    }

    private long startOf(String field, LocalDate day) {
        return Times.checked(field, Times.instant(board.calendar().startOf(day)));
    }

    private long moment(String field, LocalDateTime local, @Nullable ZoneOffset stated) {
        List<ZoneOffset> offsets = stated == null ? zone.getRules().getValidOffsets(local) : List.of(stated);
        if (offsets.size() != 1) {
            throw Problem.invalid(field + " " + local + (offsets.isEmpty() ? " never happened" : " happened twice")
                    + " in " + zone + ", as the clocks changed; add its offset, as in " + local
                    + zone.getRules().getOffset(local));
        }
        return Times.checked(field, local.toInstant(offsets.getFirst()));
    }
}
