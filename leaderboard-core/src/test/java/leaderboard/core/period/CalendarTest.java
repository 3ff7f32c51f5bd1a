package leaderboard.core.period;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.time.zone.ZoneOffsetTransition;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import leaderboard.core.value.Problem;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CalendarTest {
    private static final List<Cadence> TILING =
            List.of(Cadence.MINUTELY, Cadence.HOURLY, Cadence.DAILY, Cadence.WEEKLY, Cadence.MONTHLY, Cadence.YEARLY);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Australia/Lord_Howe",
                "Asia/Kathmandu",
                "Pacific/Apia",
                "America/Sao_Paulo",
                "America/Havana",
                "Antarctica/Troll",
                "America/St_Johns",
                "Pacific/Chatham",
                "Pacific/Kiritimati",
                "Pacific/Kwajalein",
                "Africa/Monrovia",
                "America/Juneau",
                "Europe/Amsterdam"
            })
    void periodsTileTimeAroundEveryClockChangeAndTheirNamesRoundTrip(ZoneId zone) {
        Random random = new Random(zone.getId().hashCode());
        for (String dayStartsAt : List.of("00:00", "00:30", "02:00", "02:15", "23:30")) {
            DayOfWeek weekStartsOn = DayOfWeek.of(1 + random.nextInt(7));
            Supplier<Calendar> calendar =
                    () -> new Calendar(zone, LocalTime.parse(dayStartsAt), weekStartsOn, List.of(), List.of());
            for (ZoneOffsetTransition change : zone.getRules().getTransitions()) {
                for (long seconds : List.of(-1L, 0L, random.nextLong(-7200, 7200), random.nextLong(-90_000, 90_000))) {
                    Instant time = change.getInstant().plusSeconds(seconds);
                    TILING.forEach(
                            cadence -> assertTiles(calendar, cadence, micros(time), dayStartsAt + " at " + time));
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            UTC,                 00:00, MONDAY,   2027-01-03T23:59:59Z, weekly:2026-W53,             2026-12-28T00:00:00Z, PT168H
            UTC,                 00:00, SUNDAY,   2027-01-03T00:00:00Z, weekly:2027-W01,             2027-01-03T00:00:00Z, PT168H
            UTC,                 00:00, FRIDAY,   2026-10-10T00:00:00Z, weekly:2026-W42,             2026-10-09T00:00:00Z, PT168H
            UTC,                 05:00, MONDAY,   2025-01-01T04:59:59Z, yearly:2024,                 2024-01-01T05:00:00Z, P366D
            UTC,                 00:00, MONDAY,   1969-12-31T23:59:59Z, minutely:1969-12-31T23:59Z,  1969-12-31T23:59:00Z, PT1M
            Asia/Kathmandu,      00:00, MONDAY,   2026-10-10T06:00:00Z, hourly:2026-10-10T05:15Z,    2026-10-10T05:15:00Z, PT1H
            Asia/Kathmandu,      00:00, MONDAY,   2026-01-31T18:15:00Z, monthly:2026-02,             2026-01-31T18:15:00Z, P28D
            Europe/Berlin,       02:30, MONDAY,   2024-03-31T01:00:00Z, daily:2024-03-31,            2024-03-31T01:00:00Z, PT23H30M
            Europe/Berlin,       00:00, MONDAY,   2024-10-27T01:30:00Z, hourly:2024-10-27T01:00Z,    2024-10-27T01:00:00Z, PT1H
            America/Sao_Paulo,   00:00, MONDAY,   2018-11-04T12:00:00Z, daily:2018-11-04,            2018-11-04T03:00:00Z, PT23H
            America/Havana,      00:00, MONDAY,   2023-11-05T04:30:00Z, daily:2023-11-05,            2023-11-05T04:00:00Z, PT25H
            Australia/Lord_Howe, 00:00, MONDAY,   2023-10-01T00:00:00Z, daily:2023-10-01,            2023-09-30T13:30:00Z, PT23H30M
            Antarctica/Troll,    00:00, MONDAY,   2023-10-29T12:00:00Z, daily:2023-10-29,            2023-10-28T22:00:00Z, PT26H
            Pacific/Apia,        00:00, MONDAY,   2011-12-30T10:00:00Z, daily:2011-12-31,            2011-12-30T10:00:00Z, PT24H
            """)
    void knownPeriods(
            ZoneId zone,
            LocalTime dayStartsAt,
            DayOfWeek weekStartsOn,
            Instant time,
            String name,
            Instant start,
            Duration length) {
        Period period = new Calendar(zone, dayStartsAt, weekStartsOn, List.of(), List.of())
                .at(Cadence.ofPeriod(name).orElseThrow(), micros(time));
        assertThat(period)
                .extracting(Period::name, Period::start, Period::end)
                .containsExactly(name, micros(start), micros(start.plus(length)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "daily:2026-02-29",
                "daily:2026-1-1",
                "daily:",
                "weekly:2025-W53",
                "weekly:2026-W00",
                "monthly:2026-13",
                "monthly:2026-10-01",
                "yearly:26",
                "yearly:+10000",
                "hourly:2026-10-10T06:15Z",
                "minutely:2026-10-10T06:15",
                "alltime:2026"
            })
    void aNameThatIsNoPeriodsIsRefused(String name) {
        Calendar calendar = new Calendar(ZoneOffset.UTC, LocalTime.MIDNIGHT, DayOfWeek.MONDAY, List.of(), List.of());
        assertThatThrownBy(() -> calendar.named(Cadence.ofPeriod(name).orElseThrow(), name))
                .isInstanceOf(Problem.class)
                .hasMessageContaining(name);
    }

    /** Each question goes to a new calendar, which has no earlier answer to repeat. */
    private static void assertTiles(Supplier<Calendar> calendar, Cadence cadence, long time, String where) {
        Period period = calendar.get().at(cadence, time);
        assertThat(period.holds(time)).as("%s holds %s", period, where).isTrue();
        assertThat(List.of(
                        calendar.get().at(cadence, period.start()),
                        calendar.get().at(cadence, period.end() - 1),
                        calendar.get().named(cadence, period.name()),
                        calendar.get().before(cadence, period.end())))
                .as(where)
                .containsOnly(period);
        assertThat(calendar.get().at(cadence, period.end()).start()).as(where).isEqualTo(period.end());
    }

    private static long micros(Instant time) {
        return ChronoUnit.MICROS.between(Instant.EPOCH, time);
    }
}
