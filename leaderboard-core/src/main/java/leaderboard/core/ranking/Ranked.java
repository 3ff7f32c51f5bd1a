package leaderboard.core.ranking;

import leaderboard.core.order.Entry;
import org.jspecify.annotations.Nullable;

/**
 * An entry as a read shows it.
 *
 * @param rank from 1; 0 for a trimmed entry, which has none
 */
public record Ranked(Entry entry, long rank, @Nullable String reward) {
    public static Ranked unranked(Entry entry) {
        return new Ranked(entry, 0, null);
    }

    public boolean hasRank() {
        return rank > 0;
    }
}
