package leaderboard.archive.read;

import leaderboard.archive.sql.StandingRow;
import leaderboard.core.group.Memberships;
import leaderboard.core.order.Entry;
import leaderboard.core.order.Layout;
import org.jspecify.annotations.Nullable;

/**
 * An archived entry.
 *
 * @param position from 0
 * @param better how many entries have a better score or subscores
 */
record Row(
        long position, long better, Entry entry, @Nullable String metadata, Memberships groups) {

    static Row of(StandingRow row, Layout layout) {
        return new Row(
                row.position() - 1,
                row.sharedRank() - 1,
                row.toEntry(layout),
                row.metadata(),
                Memberships.ofJson(row.groups()));
    }

    /** About how many bytes of heap it takes. */
    int weight() {
        return 120
                + 250 * groups.list().size()
                + entry.member().length()
                + (metadata == null ? 0 : 2 * metadata.length());
    }
}
