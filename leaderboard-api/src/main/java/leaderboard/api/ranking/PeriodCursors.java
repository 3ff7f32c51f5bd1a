package leaderboard.api.ranking;

import leaderboard.api.web.Listing;
import leaderboard.core.period.Period;
import leaderboard.core.period.PeriodKey;
import leaderboard.core.value.Cursors;

/** Places in a list of periods, as {@link Listing} carries them. */
public final class PeriodCursors {
    private PeriodCursors() {}

    public static String place(Period period) {
        return period.start() + " " + period.name();
    }

    public static PeriodKey after(Listing listing) {
        if (listing.after() == null) {
            return PeriodKey.FIRST;
        }
        String[] parts = listing.after().split(" ", 2);
        return new PeriodKey(Cursors.number(parts[0]), parts[parts.length - 1]);
    }
}
