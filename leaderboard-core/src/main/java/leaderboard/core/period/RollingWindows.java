package leaderboard.core.period;

import java.time.Instant;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import leaderboard.core.value.Times;
import org.jspecify.annotations.Nullable;

/** A board's rolling windows, and their steps. Each method takes the period of one of these windows. */
public final class RollingWindows {
    /** Steps are all of one length, so they keep to the zone's standard time as it was on this day. */
    private static final Instant OFFSET_AT = Instant.parse("2025-01-01T00:00:00Z");

    private final List<Period> periods;
    private final Map<String, RollingWindow> byPeriod;
    private final long dayStart;

    public RollingWindows(ZoneId zone, LocalTime dayStartsAt, List<RollingWindow> windows) {
        periods = windows.stream().map(RollingWindow::period).toList();
        byPeriod = windows.stream()
                .collect(Collectors.toMap(window -> window.period().name(), window -> window));
        dayStart = (long) dayStartsAt.toSecondOfDay()
                - zone.getRules().getStandardOffset(OFFSET_AT).getTotalSeconds();
    }

    /** In the order of the definition. */
    public List<Period> periods() {
        return periods;
    }

    public RollingWindow of(Period period) {
        return Objects.requireNonNull(byPeriod.get(period.name()));
    }

    /** The step that holds this time. */
    public WindowStep stepAt(Period period, long time) {
        long second = Math.floorDiv(time, Times.SECOND);
        return new WindowStep(
                period.name(),
                second - Math.floorMod(second - dayStart, of(period).step().toSeconds()));
    }

    /** When the current step ends. */
    public long end(Period period, long now) {
        return stepAt(period, now).start() + Times.micros(of(period).step());
    }

    /** When the oldest step that still counts starts. */
    public long start(Period period, long now) {
        return end(period, now) - Times.micros(of(period).length());
    }

    /** Whether a name from the journal is that of a step which is too old, or whose window the board no longer has. */
    public boolean isPastStep(String name, long now) {
        return WindowStep.named(name)
                .filter(step -> {
                    Period period = named(step.window());
                    return period == null || step.start() < start(period, now);
                })
                .isPresent();
    }

    public @Nullable Period named(String name) {
        return periods.stream()
                .filter(period -> period.name().equals(name))
                .findFirst()
                .orElse(null);
    }
}
