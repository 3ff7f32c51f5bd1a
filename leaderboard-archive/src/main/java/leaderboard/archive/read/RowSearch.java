package leaderboard.archive.read;

import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import leaderboard.archive.retention.Anonymiser;
import leaderboard.core.value.PlayerId;

/**
 * Finds the position of a bound in an archived period, by a 32-way search over positions. Its upper levels are the same
 * for every bound and stay cached, and it saves each archived row a second index.
 */
final class RowSearch {

    private static final int WAYS = 32;

    private RowSearch() {}

    /** How many rows are before the bound. */
    static long position(Rows rows, String bound) {
        if (bound.isEmpty()) {
            return 0;
        }
        int prefix = rows.layout().prefixLength();
        Optional<Long> known =
                bound.length() > prefix && bound.charAt(prefix) != '\377' ? ofPlayer(rows, bound) : Optional.empty();
        if (known.isPresent()) {
            return known.get();
        }
        long low = 0;
        long high = rows.summary().total();
        while (low < high) {
            long from = low;
            long width = high - low;
            List<Long> positions = LongStream.range(0, Math.min(WAYS, width))
                    .mapToObj(i -> from + i * width / Math.min(WAYS, width))
                    .toList();
            for (Row row : rows.sample(positions)) {
                // Rows with the same score and time are ordered by id. An erased row has lost its id, so it cannot be
                // compared with a bound that names a player.
                if (row.entry().member().regionMatches(0, bound, 0, prefix) && isErased(row, bound, prefix)) {
                    continue;
                }
                if (!row.entry().isBefore(bound)) {
                    high = row.position();
                    break;
                }
                low = row.position() + 1;
            }
            if (high - low == width) {
                // Only erased rows are left in the range, so the cursor was made beside one of them before its
                // erasure. It is taken to be the first.
                return bound.endsWith("\1") ? low + 1 : low;
            }
        }
        return low;
    }

    private static boolean isErased(Row row, String bound, int prefix) {
        return bound.length() > prefix
                && bound.charAt(prefix) != '\377'
                && row.entry().member().startsWith(Anonymiser.ALIAS_PREFIX, prefix);
    }

    /** A cursor's bound holds the id of the entry beside it, so one look in the index of players can find its position. */
    private static Optional<Long> ofPlayer(Rows rows, String bound) {
        boolean after = bound.endsWith("\1");
        PlayerId player = new PlayerId(bound.substring(rows.layout().prefixLength(), bound.length() - (after ? 1 : 0)));
        return Optional.ofNullable(rows.of(List.of(player)).get(player))
                .filter(row -> bound.equals(
                        after ? row.entry().boundAfter() : row.entry().boundBefore()))
                .map(row -> row.position() + (after ? 1 : 0));
    }
}
