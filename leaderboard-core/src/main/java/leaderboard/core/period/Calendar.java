package leaderboard.core.period;

import java.time.DateTimeException;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.temporal.TemporalAdjusters;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Predicate;
import leaderboard.core.value.Problem;
import leaderboard.core.value.Times;
import org.jspecify.annotations.Nullable;

/** Finds a board's periods by time and by name. */
public final class Calendar {
    private static final DateTimeFormatter MINUTE = DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm'Z'", Locale.ROOT);

    private final WallClock clock;
    private final DayOfWeek weekStartsOn;
    private final List<Season> seasons;
    private final RollingWindows windows;

    /** The period last found in each cadence, which is nearly always the next one asked for. */
    private final AtomicReferenceArray<@Nullable Period> recent = new AtomicReferenceArray<>(Cadence.values().length);

    /** The seasons are in order and do not overlap. */
    public Calendar(
            ZoneId zone,
            LocalTime dayStartsAt,
            DayOfWeek weekStartsOn,
            List<Season> seasons,
            List<RollingWindow> windows) {
        this.windows = new RollingWindows(zone, dayStartsAt, windows);
        this.clock = new WallClock(zone, dayStartsAt);
        this.weekStartsOn = weekStartsOn;
        this.seasons = seasons;
    }

    public RollingWindows windows() {
        return windows;
    }

    /** The periods of these cadences that hold this time: none between seasons, and every rolling window. */
    public List<Period> allAt(Collection<Cadence> cadences, long time) {
        List<Period> periods = new ArrayList<>(cadences.size());
        for (Cadence cadence : cadences) {
            if (cadence == Cadence.ROLLING) {
                periods.addAll(windows.periods());
            } else {
                Optional.ofNullable(at(cadence, time)).ifPresent(periods::add);
            }
        }
        return periods;
    }

    /** The period that holds this time; null between seasons. Of rolling windows it is the first. */
    public @Nullable Period at(Cadence cadence, long time) {
        Period period = recent.get(cadence.number());
        if (period == null || !period.holds(time)) {
            period = find(cadence, time);
            recent.set(cadence.number(), period);
        }
        return period;
    }

    /** The latest period that had ended by this time, if any. */
    public @Nullable Period before(Cadence cadence, long time) {
        return switch (cadence) {
            case ALLTIME, ROLLING -> null;
            case SEASON -> season(season -> season.to() <= time);
            default -> find(cadence, Objects.requireNonNull(at(cadence, time)).start() - 1);
        };
    }

    /** The period with this full name; null for a season or a window that the board lacks. */
    public @Nullable Period named(Cadence cadence, String name) {
        if (cadence == Cadence.ROLLING) {
            return windows.named(name);
        }
        String part = name.substring(name.indexOf(':') + 1);
        if (cadence == Cadence.SEASON) {
            return season(season -> season.name().equals(part));
        }
        Period period;
        try {
            period = parse(cadence, part);
        } catch (DateTimeException | ArithmeticException e) {
            period = null;
        }
        if (period == null || !period.name().equals(name) || part.startsWith("+") || part.startsWith("-")) {
            Period example = Objects.requireNonNull(find(cadence, Times.micros(LocalDateTime.of(2026, 10, 10, 6, 15))));
            throw Problem.invalid(
                    "period " + Problem.quote(name) + " names no period; write it like " + example.name());
        }
        return period;
    }

    public List<Period> seasons() {
        return seasons.stream().map(Calendar::period).toList();
    }

    /** The board day on which the period starts. */
    public LocalDate firstDay(Period period) {
        return clock.dayOf(period.start());
    }

    /** When this board day starts, in microseconds. */
    public long startOf(LocalDate day) {
        return clock.startOf(day);
    }

    private @Nullable Period parse(Cadence cadence, String part) {
        return switch (cadence) {
            case ALLTIME, SEASON, ROLLING -> Period.ALLTIME;
            // Names drop the seconds, which the offsets of local mean time have.
            case MINUTELY, HOURLY -> find(cadence, Times.micros(LocalDateTime.parse(part, MINUTE)) + Times.MINUTE - 1);
            case DAILY -> days(cadence, LocalDate.parse(part));
            case WEEKLY ->
                days(
                        cadence,
                        LocalDate.parse(part + "-" + weekStartsOn.plus(3).getValue(), DateTimeFormatter.ISO_WEEK_DATE));
            case MONTHLY -> days(cadence, LocalDate.parse(part + "-01"));
            case YEARLY -> days(cadence, LocalDate.parse(part + "-01-01"));
        };
    }

    private @Nullable Period find(Cadence cadence, long time) {
        return switch (cadence) {
            case ALLTIME -> Period.ALLTIME;
            case SEASON -> season(season -> season.from() <= time && time < season.to());
            case ROLLING -> windows.periods().stream().findFirst().orElse(null);
            case MINUTELY -> {
                long start = time - Math.floorMod(time, Times.MINUTE);
                yield minutes(cadence, start, start + Times.MINUTE);
            }
            case HOURLY -> minutes(cadence, clock.hourStart(time), clock.hourEnd(time));
            case DAILY, WEEKLY, MONTHLY, YEARLY -> days(cadence, clock.dayOf(time));
        };
    }

    private @Nullable Period season(Predicate<Season> wanted) {
        for (Season season : seasons.reversed()) {
            if (wanted.test(season)) {
                return period(season);
            }
        }
        return null;
    }

    private static Period period(Season season) {
        return Period.alone(Cadence.SEASON, "season:" + season.name(), season.from(), season.to());
    }

    private static Period minutes(Cadence cadence, long start, long end) {
        String span = Period.span(cadence.label(), start / Times.SECOND, end / Times.SECOND);
        return new Period(cadence, cadence.label() + ":" + MINUTE.format(Times.utc(start)), start, end, span);
    }

    private Period days(Cadence cadence, LocalDate day) {
        return switch (cadence) {
            case WEEKLY -> {
                LocalDate first = day.with(TemporalAdjusters.previousOrSame(weekStartsOn));
                String week = DateTimeFormatter.ISO_WEEK_DATE.format(first.plusDays(3));
                yield days(cadence, week.substring(0, 8), first, first.plusWeeks(1));
            }
            case MONTHLY -> {
                LocalDate first = day.withDayOfMonth(1);
                yield days(cadence, first.toString().substring(0, 7), first, first.plusMonths(1));
            }
            case YEARLY -> {
                LocalDate first = day.withDayOfYear(1);
                yield days(cadence, first.toString().substring(0, 4), first, first.plusYears(1));
            }
            default -> days(cadence, day.toString(), day, day.plusDays(1));
        };
    }

    private Period days(Cadence cadence, String part, LocalDate first, LocalDate next) {
        String span = Period.span(cadence.label(), first.toEpochDay(), next.toEpochDay());
        return new Period(cadence, cadence.label() + ":" + part, clock.startOf(first), clock.startOf(next), span);
    }
}
