package leaderboard.shard.ranking;

import leaderboard.shard.order.Entry;

/** An entry with the ranks that a read gave it, both from 1; 0 for a trimmed entry, which has none. */
public record Ranked(Entry entry, long ordinal, long rank) {

    public static Ranked unranked(Entry entry) {
        return new Ranked(entry, 0, 0);
    }

    public boolean hasRank() {
        return rank > 0;
    }
}
