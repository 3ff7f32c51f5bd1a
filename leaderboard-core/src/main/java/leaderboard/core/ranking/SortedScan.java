package leaderboard.core.ranking;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import leaderboard.core.order.Entry;
import leaderboard.core.order.Layout;
import leaderboard.core.value.Bytes;
import leaderboard.core.value.PlayerId;
import org.jspecify.annotations.Nullable;

/**
 * The entries that one scan of a period finds, in rank order and with each player once, in bounded memory. A scan goes
 * by player, so unlike a walk down the ranking it cannot miss someone whose score changes meanwhile.
 */
final class SortedScan implements AutoCloseable {
    private final Layout layout;
    private final DiskSort byRank = new DiskSort();
    private Iterator<String> rows = Collections.emptyIterator();
    private long size;

    /** An entry, and its metadata as JSON. */
    record Row(Entry entry, @Nullable String metadata) {}

    SortedScan(Layout layout) {
        this.layout = layout;
    }

    /** Reads the entries from the bound on. A scan can repeat a player, so they are sorted by player first to show that. */
    void load(Standings standings, String bound, boolean withMetadata, Runnable rest) {
        try (DiskSort byPlayer = new DiskSort()) {
            standings.scan(bound, withMetadata, (entry, metadata) -> {
                byPlayer.add(entry.player().bytes()
                        + '\0'
                        + entry.value()
                        + (metadata == null ? "" : Bytes.ofText(metadata)));
                rest.run();
            });
            PlayerId previous = null;
            for (Iterator<String> found = byPlayer.sorted(); found.hasNext(); ) {
                String row = found.next();
                int value = row.indexOf('\0') + 1;
                PlayerId player = new PlayerId(row.substring(0, value - 1));
                if (!player.equals(previous)) {
                    byRank.add(layout.entry(player, row.substring(value)).member()
                            + '\0'
                            + row.substring(value + layout.valueLength()));
                    size++;
                }
                previous = player;
                rest.run();
            }
        }
        rows = byRank.sorted();
    }

    long size() {
        return size;
    }

    /** The next rows; none at the end. */
    List<Row> take(int limit) {
        List<Row> taken = new ArrayList<>();
        while (taken.size() < limit && rows.hasNext()) {
            String row = rows.next();
            int end = row.indexOf('\0', layout.prefixLength()) + layout.tailLength();
            String metadata = end + 1 == row.length() ? null : Bytes.toText(row.substring(end + 1));
            taken.add(new Row(new Entry(layout, row.substring(0, end)), metadata));
        }
        return taken;
    }

    @Override
    public void close() {
        byRank.close();
    }
}
