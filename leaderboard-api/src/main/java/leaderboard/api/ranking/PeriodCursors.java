package leaderboard.api.ranking;

import leaderboard.api.web.Cursors;
import leaderboard.api.web.Listing;
import leaderboard.archive.sql.PeriodKey;
import leaderboard.shard.period.Period;

/** Places in a list of periods, as {@link Listing} carries them. */
public final class PeriodCursors {
    private PeriodCursors() {}

    public static String key(Period period) {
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
