package leaderboard.archive.read;

import com.github.benmanes.caffeine.cache.Cache;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import leaderboard.archive.sql.StandingRow;
import leaderboard.archive.sql.StandingTable;
import leaderboard.shard.order.Layout;
import leaderboard.shard.ranking.Periods;
import leaderboard.shard.ranking.Summary;
import leaderboard.shard.value.Chunks;
import leaderboard.shard.value.PlayerId;

/** The rows of one archived period, read through the cache. */
record Rows(
        StandingTable table,
        Cache<Rows.Key, List<Row>> cache,
        long attempt,
        long version,
        Layout layout,
        Summary summary) {
    private static final int BLOCK = 32;
    private static final int PLAYERS_PER_QUERY = 1000;

    /** Longer ranges are exports, which would only push the popular rows out of the cache. */
    private static final int MAX_CACHED_RANGE = 1500;

    /** @param what a block's number, a player, or a list of positions */
    record Key(long attempt, long version, Object what) {}

    /** The rows from one position up to another, both within the period. */
    List<Row> range(long from, long to) {
        if (to <= from) {
            return List.of();
        }
        if (to - from > MAX_CACHED_RANGE) {
            return fetch(from, to);
        }
        long first = from / BLOCK;
        List<Key> keys = LongStream.rangeClosed(first, (to - 1) / BLOCK)
                .mapToObj(this::key)
                .toList();
        List<Row> rows = new ArrayList<>();
        cache.getAll(keys, this::blocks).values().forEach(rows::addAll);
        return rows.subList((int) (from - first * BLOCK), (int) (to - first * BLOCK));
    }

    private Map<Key, List<Row>> blocks(Set<? extends Key> missing) {
        LongSummaryStatistics numbers =
                missing.stream().mapToLong(key -> (Long) key.what()).summaryStatistics();
        return fetch(numbers.getMin() * BLOCK, Math.min(summary.total(), (numbers.getMax() + 1) * BLOCK)).stream()
                .collect(Collectors.groupingBy(row -> key(row.position() / BLOCK)));
    }

    private List<Row> fetch(long from, long to) {
        return complete(table.range(attempt, from + 1, to), to - from);
    }

    /** The rows at these positions, which rise and lie within the period. */
    List<Row> sample(List<Long> positions) {
        Key key = key(positions);
        List<Row> rows = cache.getIfPresent(key);
        if (rows == null) {
            rows = complete(
                    table.atPositions(
                            attempt,
                            positions.stream().map(position -> position + 1).toList()),
                    positions.size());
            cache.put(key, rows);
        }
        return rows;
    }

    /** The rows of those players who have one. Misses are cached too. */
    Map<PlayerId, Row> of(List<PlayerId> players) {
        Map<PlayerId, Row> found = new HashMap<>();
        for (List<PlayerId> chunk : Chunks.of(players, PLAYERS_PER_QUERY)) {
            cache.getAll(chunk.stream().map(this::key).toList(), this::players)
                    .values()
                    .forEach(rows -> rows.forEach(row -> found.put(row.entry().player(), row)));
        }
        return found;
    }

    private Map<Key, List<Row>> players(Set<? extends Key> missing) {
        Map<Key, List<Row>> rows = new HashMap<>();
        missing.forEach(key -> rows.put(key, List.of()));
        for (StandingRow stored : table.ofPlayers(
                attempt, missing.stream().map(key -> key.what().toString()).toList())) {
            Row row = Row.of(stored, layout);
            rows.put(key(row.entry().player()), List.of(row));
        }
        return rows;
    }

    /** Rows go missing only when the period is being deleted under the reader. */
    private List<Row> complete(List<StandingRow> stored, long expected) {
        if (stored.size() != expected) {
            throw Periods.expired(summary.period());
        }
        return stored.stream().map(row -> Row.of(row, layout)).toList();
    }

    private Key key(Object what) {
        return new Key(attempt, version, what);
    }
}
