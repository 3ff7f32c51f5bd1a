package leaderboard.archive.read;

import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import leaderboard.shard.value.PlayerId;

/**
 * Finds the position of a key in an archived period, by a 32-way search over positions. Its upper levels are the same
 * for every key and stay cached, and it saves each archived row a second index.
 */
public final class RowSearch {
    /** How the id of an erased row starts. */
    public static final String ERASED = "erased-";

    private static final int WAYS = 32;

    private RowSearch() {}

    /** How many rows are before the key. */
    static long position(Rows rows, String key) {
        if (key.isEmpty()) {
            return 0;
        }
        int prefix = rows.layout().prefixLength();
        Optional<Long> known =
                key.length() > prefix && key.charAt(prefix) != '\377' ? ofPlayer(rows, key) : Optional.empty();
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
                // An erased row has lost the id that placed it among those with the same score and time.
                if (row.entry().member().regionMatches(0, key, 0, prefix) && isErased(row, key, prefix)) {
                    continue;
                }
                if (!row.entry().isBefore(key)) {
                    high = row.position();
                    break;
                }
                low = row.position() + 1;
            }
            if (high - low == width) {
                // Only erased rows are left, and a cursor that names none of the others named one of them.
                return key.endsWith("\1") ? low + 1 : low;
            }
        }
        return low;
    }

    private static boolean isErased(Row row, String key, int prefix) {
        return key.length() > prefix
                && key.charAt(prefix) != '\377'
                && row.entry().member().startsWith(ERASED, prefix);
    }

    /** A cursor's key names the entry beside it, which one look at the index of players finds. */
    private static Optional<Long> ofPlayer(Rows rows, String key) {
        boolean after = key.endsWith("\1");
        PlayerId player = new PlayerId(key.substring(rows.layout().prefixLength(), key.length() - (after ? 1 : 0)));
        return Optional.ofNullable(rows.of(List.of(player)).get(player))
                .filter(row ->
                        key.equals(after ? row.entry().keyAfter() : row.entry().keyBefore()))
                .map(row -> row.position() + (after ? 1 : 0));
    }
}
