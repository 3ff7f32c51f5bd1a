package leaderboard.core.period;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.zone.ZoneOffsetTransition;
import leaderboard.core.value.Times;

/** Where a zone's hours and days begin, in microseconds. Both tile time through every change of offset. */
record WallClock(ZoneId zone, LocalTime dayStartsAt) {
    private static final long HOUR = 3600;

    /** The first moment that the clocks show this day's starting time or, in a gap, a later one. */
    long startOf(LocalDate day) {
        LocalDateTime local = day.atTime(dayStartsAt);
        ZoneOffsetTransition change = zone.getRules().getTransition(local);
        return Times.micros(
                change != null && change.isGap()
                        ? change.getInstant()
                        : local.atZone(zone).toInstant());
    }

    LocalDate dayOf(long time) {
        LocalDate day = LocalDate.ofInstant(Times.instant(time), zone);
        while (startOf(day) > time) {
            day = day.minusDays(1);
        }
        while (startOf(day.plusDays(1)) <= time) {
            day = day.plusDays(1);
        }
        return day;
    }

    /** The last moment, up to {@code time}, when the clocks showed a whole hour. */
    long hourStart(long time) {
        long second = Math.floorDiv(time, Times.SECOND);
        long start = second - intoHour(second);
        ZoneOffsetTransition change = zone.getRules().previousTransition(Instant.ofEpochSecond(second + 1));
        return change != null && change.toEpochSecond() > start
                ? hourStart(change.toEpochSecond() * Times.SECOND - 1)
                : start * Times.SECOND;
    }

    /** The first moment after {@code time} when the clocks show a whole hour. */
    long hourEnd(long time) {
        long second = Math.floorDiv(time, Times.SECOND);
        long end = second - intoHour(second) + HOUR;
        ZoneOffsetTransition change = zone.getRules().nextTransition(Instant.ofEpochSecond(second));
        if (change == null || change.toEpochSecond() > end) {
            return end * Times.SECOND;
        }
        long changed = change.toEpochSecond();
        return intoHour(changed) == 0 ? changed * Times.SECOND : hourEnd(changed * Times.SECOND);
    }

    private long intoHour(long second) {
        return Math.floorMod(
                second
                        + zone.getRules()
                                .getOffset(Instant.ofEpochSecond(second))
                                .getTotalSeconds(),
                HOUR);
    }
}
