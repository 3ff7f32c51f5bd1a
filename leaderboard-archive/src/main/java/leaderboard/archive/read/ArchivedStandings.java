package leaderboard.archive.read;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import leaderboard.core.board.League;
import leaderboard.core.group.Group;
import leaderboard.core.group.GroupTotals;
import leaderboard.core.group.Memberships;
import leaderboard.core.order.Entry;
import leaderboard.core.ranking.Standings;
import leaderboard.core.ranking.Window;
import leaderboard.core.value.PlayerId;
import org.jspecify.annotations.Nullable;

/** An archived period's standings. Everyone is ranked, and nothing changes but by erasure. */
record ArchivedStandings(
        Rows rows, ArchivedGroups archivedGroups, @Nullable League league, boolean hasMetadata) implements Standings {
    private static final int ROWS_PER_SCAN = 2000;
    private static final int ROWS_FOR_TIE = 8;

    /** No group has this id. */
    private static final int NOBODY = -1;

    @Override
    public Window around(String bound, int before, int after) {
        return window(null, RowSearch.position(rows, bound), before, after);
    }

    @Override
    public List<Long> countBetter(List<Entry> entries) {
        Map<PlayerId, Row> found = rows.of(entries.stream().map(Entry::player).toList());
        return entries.stream()
                .map(entry -> {
                    Row row = found.get(entry.player());
                    // A player has no row if they were erased after their entry was read.
                    return row == null ? RowSearch.position(rows, entry.boundBeforeTies()) : row.better();
                })
                .toList();
    }

    @Override
    public Entries entries(List<PlayerId> players) {
        return new Entries(
                rows::summary,
                rows.of(players).values().stream()
                        .map(Row::entry)
                        .collect(Collectors.toMap(Entry::player, entry -> entry)));
    }

    /** Most ties end within a few rows, which is one cheap query where a search takes two costly ones. */
    @Override
    public Window endOfTie(Entry entry, long position) {
        return rows.range(position, Math.min(rows.summary().total(), position + ROWS_FOR_TIE)).stream()
                .filter(row -> !row.entry().tiesWith(entry))
                .findFirst()
                .map(row -> window(null, row.position(), 0, 0))
                .orElseGet(() -> Standings.super.endOfTie(entry, position));
    }

    @Override
    public Window at(long position, int limit) {
        return window(null, Math.min(position, rows.summary().total()), 0, limit);
    }

    @Override
    public List<Window> players(List<PlayerId> players, int before, int after) {
        Map<PlayerId, Row> found = rows.of(players);
        long total = rows.summary().total();
        return players.stream()
                .map(player -> {
                    Row row = found.get(player);
                    return row == null
                            ? new Window(rows.summary(), null, total, false, total, List.of())
                            : window(row.entry(), row.position(), before, after);
                })
                .toList();
    }

    @Override
    public Map<PlayerId, String> metadata(List<PlayerId> players) {
        Map<PlayerId, String> metadata = new HashMap<>();
        rows.of(hasMetadata ? players : List.of()).forEach((player, row) -> {
            if (row.metadata() != null) {
                metadata.put(player, row.metadata());
            }
        });
        return metadata;
    }

    @Override
    public Map<PlayerId, Memberships> groups(List<PlayerId> players) {
        return rows.of(players).values().stream()
                .filter(row -> !row.groups().isEmpty())
                .collect(Collectors.toMap(row -> row.entry().player(), Row::groups));
    }

    @Override
    public Standings within(Group group) {

        Rows inside = archivedGroups
                .find(rows.table().attempt(), group)
                .map(total -> rows.within(group, total.id(), total.players()))
                .orElseGet(() -> rows.within(group, NOBODY, 0));
        return new ArchivedStandings(inside, archivedGroups, league, hasMetadata);
    }

    @Override
    public GroupTotals totals(String name) {
        return archivedGroups.totals(rows.table().attempt(), name);
    }

    @Override
    public void scan(String bound, boolean withMetadata, BiConsumer<Entry, @Nullable String> sink) {
        long total = rows.summary().total();
        for (long from = RowSearch.position(rows, bound); from < total; from += ROWS_PER_SCAN) {
            rows.range(from, Math.min(total, from + ROWS_PER_SCAN))
                    .forEach(row -> sink.accept(row.entry(), withMetadata ? row.metadata() : null));
        }
    }

    private Window window(@Nullable Entry entry, long position, int before, int after) {
        long first = Math.max(0, position - before);
        List<Entry> entries = rows.range(first, Math.min(rows.summary().total(), position + after)).stream()
                .map(Row::entry)
                .toList();
        return new Window(rows.summary(), entry, position, true, first, entries);
    }
}
