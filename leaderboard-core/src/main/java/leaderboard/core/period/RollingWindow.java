package leaderboard.core.period;

import java.time.Duration;
import leaderboard.core.value.Times;

/** A period that sums the increments of its latest steps. Its length is a whole number of steps. */
public record RollingWindow(String name, Duration length, Duration step) {
    public static final int MAX_STEPS = 1440;
    private static final String PREFIX = "rolling:";

    public long steps() {
        return length.dividedBy(step);
    }

    Period period() {
        return periodNamed(PREFIX + name);
    }

    /** Whether a full name is that of a window or of one of its steps. */
    public static boolean isNamedBy(String period) {
        return period.startsWith(PREFIX);
    }

    /** The period with this full name, whether or not a board still has that window. */
    public static Period periodNamed(String period) {
        return Period.alone(Cadence.ROLLING, period, -Times.FOREVER, Times.FOREVER);
    }
}
