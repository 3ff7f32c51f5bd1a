package leaderboard.shard.period;

import java.util.Optional;
import leaderboard.shard.value.Labels;

/** A way to cut time into periods. Stored receipts hold the ordinals, so new constants go last. */
public enum Cadence {
    ALLTIME,
    MINUTELY,
    HOURLY,
    DAILY,
    WEEKLY,
    MONTHLY,
    YEARLY,
    SEASON;

    public String label() {
        return Labels.of(this);
    }

    /** The cadence that a period's name starts with. */
    public static Optional<Cadence> ofPeriod(String name) {
        int colon = name.indexOf(':');
        return Labels.find(Cadence.class, colon < 0 ? name : name.substring(0, colon));
    }
}
