package leaderboard.core.period;

import java.util.Optional;
import leaderboard.core.value.Times;

/**
 * One step of a rolling window, by the second in which it starts. The journal treats it as a period of its own, under its
 * {@link #name}, so that a void can work a player's step out again as it does any entry.
 */
public record WindowStep(String window, long second) {
    /** Empty for the name of a real period. */
    public static Optional<WindowStep> named(String name) {
        int at = name.indexOf('@');
        return at < 0
                ? Optional.empty()
                : Optional.of(new WindowStep(name.substring(0, at), Long.parseLong(name.substring(at + 1))));
    }

    /** The period that a name from the journal belongs to. */
    public static String periodOf(String name) {
        return named(name).map(WindowStep::window).orElse(name);
    }

    public String name() {
        return window + "@" + second;
    }

    public long start() {
        return second * Times.SECOND;
    }
}
