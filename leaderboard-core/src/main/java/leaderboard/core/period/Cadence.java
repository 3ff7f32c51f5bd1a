package leaderboard.core.period;

import java.util.Optional;
import leaderboard.core.value.Labels;

/** A way to cut time into periods. */
public enum Cadence {
    ALLTIME(0),
    MINUTELY(1),
    HOURLY(2),
    DAILY(3),
    WEEKLY(4),
    MONTHLY(5),
    YEARLY(6),
    SEASON(7),
    /** Its periods are a board's {@linkplain RollingWindow rolling windows}, which all hold the present and never end. */
    ROLLING(8);

    private final int number;

    Cadence(int number) {
        this.number = number;
    }

    /** Stored receipts hold it, so it never changes. */
    public int number() {
        return number;
    }

    /** Its bit in a set of cadences, which takes one byte. Receipts name rolling windows apart, so those have none. */
    public int bit() {
        return this == ROLLING ? 0 : 1 << number;
    }

    /** Whether its periods are shorter than a day, and so very many. */
    public boolean isBrief() {
        return this == MINUTELY || this == HOURLY;
    }

    public String label() {
        return Labels.of(this);
    }

    /** The cadence that a period's name starts with. */
    public static Optional<Cadence> ofPeriod(String name) {
        int colon = name.indexOf(':');
        return Labels.find(Cadence.class, colon < 0 ? name : name.substring(0, colon));
    }
}
