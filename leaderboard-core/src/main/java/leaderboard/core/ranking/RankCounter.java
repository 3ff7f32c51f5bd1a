package leaderboard.core.ranking;

import leaderboard.core.order.Entry;
import org.jspecify.annotations.Nullable;

/** Counts the ordinal and competition ranks of consecutive entries, which it is given in rank order. */
public final class RankCounter {
    private long ordinal;
    private long competition;
    private @Nullable Entry previous;

    /** Starts at the top of the list. */
    public RankCounter() {
        this(1, 1);
    }

    /** Starts at an entry with these ranks. */
    RankCounter(long ordinal, long competition) {
        this.ordinal = ordinal - 1;
        this.competition = competition;
    }

    void advance(Entry entry) {
        ordinal++;
        if (previous != null && !previous.tiesWith(entry)) {
            competition = ordinal;
        }
        previous = entry;
    }

    long ordinal() {
        return ordinal;
    }

    long competition() {
        return competition;
    }
}
