package leaderboard.archive.read;

import com.github.benmanes.caffeine.cache.Cache;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import leaderboard.archive.sql.StandingRow;
import leaderboard.archive.sql.StandingTable;
import leaderboard.core.concurrent.SharedFetches;
import leaderboard.core.group.Group;
import leaderboard.core.order.Layout;
import leaderboard.core.ranking.Summary;
import leaderboard.core.value.Chunks;
import leaderboard.core.value.PlayerId;

/** The rows of one archived period, read through the cache. Small reads that miss it together share a query. */
record Rows(
        RowQueries table,
        Cache<Rows.Key, List<Row>> cache,
        SharedFetches<Rows.Key, Rows.Key, Map<Rows.Key, List<Row>>> queries,
        long version,
        long erasures,
        Layout layout,
        Summary summary) {
    private static final int BLOCK = 32;
    private static final int PLAYERS_PER_QUERY = 1000;
    /** A read that misses more blocks or players than this is worth a query of its own. */
    private static final int MAX_SHARED = 2;

    /** Longer ranges are exports, which would only push the popular rows out of the cache. */
    private static final int MAX_CACHED_RANGE = 1500;

    /** @param what a block's number, a player, a list of positions, or the kind of a shared query */
    record Key(long attempt, int group, long version, long erasures, Object what) {}

    Rows within(Group group, int id, long players) {
        return new Rows(table.within(id), cache, queries, version, erasures, layout, summary.ofGroup(group, players));
    }

    /** The rows from one position up to another, both within the period. */
    List<Row> range(long from, long to) {
        if (to <= from) {
            return List.of();
        }
        if (to - from > MAX_CACHED_RANGE) {
            return fetch(List.of(new StandingTable.Range(from + 1, to)));
        }
        long first = from / BLOCK;
        List<Key> keys = LongStream.rangeClosed(first, (to - 1) / BLOCK)
                .mapToObj(this::key)
                .toList();
        List<Row> rows = new ArrayList<>();
        cached("blocks", keys, this::blocks).forEach(rows::addAll);
        return rows.subList((int) (from - first * BLOCK), (int) (to - first * BLOCK));
    }

    /** The keys' rows, in the keys' order. Reads of one {@code kind} have the same {@code load}. */
    private Collection<List<Row>> cached(String kind, List<Key> keys, Function<Set<Key>, Map<Key, List<Row>>> load) {
        return cache.getAll(keys, missing -> {
                    if (missing.size() > MAX_SHARED) {
                        return load.apply(Set.copyOf(missing));
                    }
                    Map<Key, List<Row>> loaded = queries.get(key(kind), missing, all -> load.apply(Set.copyOf(all)));
                    return missing.stream().collect(Collectors.toMap(key -> key, loaded::get));
                })
                .values();
    }

    private Map<Key, List<Row>> blocks(Set<Key> wanted) {
        List<StandingTable.Range> ranges = new ArrayList<>();
        for (Key key : wanted) {
            long from = (Long) key.what() * BLOCK;
            ranges.add(new StandingTable.Range(from + 1, Math.min(summary.total(), from + BLOCK)));
        }
        return fetch(ranges).stream().collect(Collectors.groupingBy(row -> key(row.position() / BLOCK)));
    }

    private List<Row> fetch(List<StandingTable.Range> ranges) {
        return complete(
                table.ranges(ranges),
                ranges.stream()
                        .mapToLong(range -> range.last() - range.first() + 1)
                        .sum());
    }

    /** The rows at these positions, which rise and lie within the period. */
    List<Row> sample(List<Long> positions) {
        Key key = key(positions);
        List<Row> rows = cache.getIfPresent(key);
        if (rows == null) {
            rows = complete(
                    table.atPositions(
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
            cached("players", chunk.stream().map(this::key).toList(), this::players)
                    .forEach(rows -> rows.forEach(row -> found.put(row.entry().player(), row)));
        }
        return found;
    }

    private Map<Key, List<Row>> players(Set<Key> missing) {
        Map<Key, List<Row>> rows = new HashMap<>();
        missing.forEach(key -> rows.put(key, List.of()));
        for (StandingRow stored : table.ofPlayers(
                missing.stream().map(key -> key.what().toString()).toList())) {
            if (stored.position() > 0) {
                Row row = Row.of(stored, layout);
                rows.put(key(row.entry().player()), List.of(row));
            }
        }
        return rows;
    }

    /** Rows go missing only when the period is being deleted under the reader. */
    private List<Row> complete(List<StandingRow> stored, long expected) {
        if (stored.size() != expected) {
            throw summary.period().expired();
        }
        return stored.stream().map(row -> Row.of(row, layout)).toList();
    }

    private Key key(Object what) {
        return new Key(table.attempt(), table.group(), version, erasures, what);
    }
}
