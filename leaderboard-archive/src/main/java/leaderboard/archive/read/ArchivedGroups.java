package leaderboard.archive.read;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import leaderboard.archive.sql.GroupTable;
import leaderboard.core.group.Group;
import leaderboard.core.group.GroupTotal;
import leaderboard.core.group.GroupTotals;

/** Finds the groups of archived copies. They never change, so single groups are cached. */
final class ArchivedGroups {
    private static final int CACHED_GROUPS = 20_000;

    private final GroupTable table;
    private final Cache<Key, Optional<GroupTable.Total>> found = Caffeine.newBuilder()
            .maximumSize(CACHED_GROUPS)
            .expireAfterWrite(Duration.ofMinutes(10))
            .build();

    private record Key(long attempt, Group group) {}

    ArchivedGroups(GroupTable table) {
        this.table = table;
    }

    Optional<GroupTable.Total> find(long attempt, Group group) {
        // The bulk load holds no lock, so callers do not queue behind a MySQL that is down.
        Key key = new Key(attempt, group);
        return found.getAll(List.of(key), _ -> Map.of(key, table.total(attempt, group.name(), group.value())))
                .getOrDefault(key, Optional.empty());
    }

    GroupTotals totals(long attempt, String name) {
        return new GroupTotals() {
            @Override
            public long size() {
                return table.count(attempt, name);
            }

            @Override
            public List<GroupTotal> page(long offset, int limit) {
                return table.totalsAfter(attempt, name, offset, limit).stream()
                        .map(GroupTable.Total::toTotal)
                        .toList();
            }

            @Override
            public Optional<GroupTotal> find(String value) {
                return ArchivedGroups.this.find(attempt, new Group(name, value)).map(GroupTable.Total::toTotal);
            }
        };
    }
}
