package leaderboard.core.value;

import java.nio.charset.StandardCharsets;
import java.time.Clock;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Times as microseconds since the epoch, and the text forms of times and durations. */
public final class Times {
    public static final long SECOND = 1_000_000;
    public static final long MINUTE = 60 * SECOND;

    /** Later than any time, yet safe to add two durations to. */
    public static final long FOREVER = Long.MAX_VALUE / 2;

    private static final Instant FIRST = Instant.parse("1000-01-01T00:00:00Z");
    private static final Instant END = Instant.parse("+10000-01-01T00:00:00Z");
    private static final Duration LONGEST = Duration.ofDays(3_650_000);
    private static final Pattern WEEKS = Pattern.compile("P(\\d{1,6})W");

    private Times() {}

    public static long now(Clock clock) {
        return micros(clock.instant());
    }

    public static long micros(Instant instant) {
        return instant.getEpochSecond() * SECOND + instant.getNano() / 1000;
    }

    public static long micros(Duration duration) {
        return TimeUnit.MICROSECONDS.convert(duration);
    }

    public static Instant instant(long micros) {
        return Instant.EPOCH.plus(micros, ChronoUnit.MICROS);
    }

    public static LocalDateTime utc(long micros) {
        return LocalDateTime.ofEpochSecond(
                Math.floorDiv(micros, SECOND), 1000 * (int) Math.floorMod(micros, SECOND), ZoneOffset.UTC);
    }

    public static long micros(LocalDateTime utc) {
        return micros(utc.toInstant(ZoneOffset.UTC));
    }

    /** As {@link Instant#toString} writes it, at a fraction of the cost, which matters on a page of entries. */
    public static String format(long micros) {
        LocalDateTime time = utc(micros);
        if (time.getYear() < 0 || time.getYear() > 9999) {
            return instant(micros).toString();
        }
        byte[] text = Bytes.toArray("0000-00-00T00:00:00.000000Z");
        int fraction = time.getNano() / 1000;
        putDigits(text, 4, time.getYear());
        putDigits(text, 7, time.getMonthValue());
        putDigits(text, 10, time.getDayOfMonth());
        putDigits(text, 13, time.getHour());
        putDigits(text, 16, time.getMinute());
        putDigits(text, 19, time.getSecond());
        putDigits(text, 26, fraction);
        int end = fraction == 0 ? 19 : fraction % 1000 == 0 ? 23 : 26;
        text[end] = 'Z';
        return new String(text, 0, end + 1, StandardCharsets.ISO_8859_1);
    }

    private static void putDigits(byte[] text, int end, int number) {
        for (int at = end - 1, rest = number; rest > 0; at--, rest /= 10) {
            text[at] = (byte) ('0' + rest % 10);
        }
    }

    public static @Nullable String formatOrNull(@Nullable Long micros) {
        return micros == null ? null : format(micros);
    }

    public static long parse(String field, String text) {
        try {
            return checked(field, OffsetDateTime.parse(text).toInstant());
        } catch (DateTimeException e) {
            throw Problem.invalid(field + " must be an RFC 3339 time with an offset, such as 2026-10-10T06:15:00Z, not "
                    + Problem.quote(text) + unixAdvice(text));
        }
    }

    /** Shows the sender of a Unix time how to write it. Eleven digits or more are too many for seconds. */
    private static String unixAdvice(String text) {
        if (!text.matches("\\d{9,13}")) {
            return "";
        }
        boolean millis = text.length() > 10;
        return "; if that is Unix time in " + (millis ? "milliseconds" : "seconds") + ", send \""
                + format(Long.parseLong(text) * (millis ? 1000 : SECOND)) + "\"";
    }

    public static long checked(String field, Instant instant) {
        if (instant.isBefore(FIRST) || !instant.isBefore(END)) {
            throw Problem.invalid(field + " must be in the years 1000 to 9999, not " + instant);
        }
        return micros(instant);
    }

    public static Duration parseDuration(String field, String text) {
        Duration duration;
        try {
            Matcher weeks = WEEKS.matcher(text);
            duration = weeks.matches() ? Duration.ofDays(7 * Long.parseLong(weeks.group(1))) : Duration.parse(text);
        } catch (DateTimeException e) {
            throw Problem.invalid(field + " must be an ISO 8601 duration such as PT5M or P7D (months and years vary"
                    + " in length; give days), not " + Problem.quote(text));
        }
        if (duration.isNegative() || duration.compareTo(LONGEST) > 0) {
            throw Problem.invalid(field + " must be from PT0S to " + format(LONGEST));
        }
        return duration;
    }

    public static String format(Duration duration) {
        long days = duration.toDays();
        Duration rest = duration.minusDays(days);
        if (days == 0) {
            return rest.toString();
        }
        return "P" + days + "D" + (rest.isZero() ? "" : rest.toString().substring(1));
    }
}
