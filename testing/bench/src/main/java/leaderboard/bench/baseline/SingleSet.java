package leaderboard.bench.baseline;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.redisson.api.RBatch;
import org.redisson.api.RFuture;
import org.redisson.api.RScoredSortedSetAsync;
import org.redisson.api.RedissonClient;
import org.redisson.client.protocol.RankedEntry;
import org.redisson.client.protocol.ScoredEntry;

/** One plain sorted set, read with the commands that Redis has for it. */
record SingleSet(RedissonClient redis, String key) implements Rankings {
    /** ZREVRANK WITHSCORE. */
    @Override
    public Optional<Entry> find(String player) {
        return Optional.ofNullable(redis.<String>getScoredSortedSet(key).revRankEntry(player))
                .map(found -> entry(player, found));
    }

    /** ZREVRANGE WITHSCORES. */
    @Override
    public List<Entry> page(int offset, int limit) {
        List<Entry> entries = new ArrayList<>(limit);
        for (ScoredEntry<String> found :
                redis.<String>getScoredSortedSet(key).entryRangeReversed(offset, offset + limit - 1)) {
            entries.add(new Entry(
                    1L + offset + entries.size(),
                    found.getValue(),
                    found.getScore().longValue()));
        }
        return entries;
    }

    /** The rank, and then the page around it. */
    List<Entry> neighbours(String player, int side) {
        return find(player)
                .map(own -> page((int) Math.max(0, own.rank() - 1 - side), 2 * side + 1))
                .orElse(List.of());
    }

    /** One pipeline with a ZREVRANK WITHSCORE for each. */
    List<Entry> friends(List<String> players) {
        RBatch batch = redis.createBatch();
        RScoredSortedSetAsync<String> set = batch.getScoredSortedSet(key);
        List<RFuture<RankedEntry<String>>> answers =
                players.stream().map(set::revRankEntryAsync).toList();
        batch.execute();
        List<Entry> entries = new ArrayList<>();
        for (int i = 0; i < players.size(); i++) {
            RankedEntry<String> found = answers.get(i).toCompletableFuture().join();
            if (found != null) {
                entries.add(entry(players.get(i), found));
            }
        }
        entries.sort(Comparator.comparingLong(Entry::rank));
        return entries;
    }

    private static Entry entry(String player, RankedEntry<String> found) {
        return new Entry(found.getRank() + 1L, player, found.getScore().longValue());
    }
}
