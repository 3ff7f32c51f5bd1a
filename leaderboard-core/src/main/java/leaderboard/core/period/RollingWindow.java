package leaderboard.core.period;

import java.time.Duration;
import leaderboard.core.value.Times;

/** A period that sums the increments of its latest steps. Its length is a whole number of steps. */
public record RollingWindow(String name, Duration length, Duration step) {
    public static final int MAX_STEPS = 1440;

    public long steps() {
        return length.dividedBy(step);
    }

    Period period() {
        return Period.alone(Cadence.ROLLING, "rolling:" + name, -Times.FOREVER, Times.FOREVER);
    }
}
