package leaderboard.bench.baseline;

import java.util.List;
import java.util.Optional;

/** The baseline's reads of one period. Scores are sorted-set doubles, and no read pays for breaking ties by time. */
interface Rankings {
    record Entry(long rank, String player, long score) {}

    Optional<Entry> find(String player);

    List<Entry> page(int offset, int limit);
}
