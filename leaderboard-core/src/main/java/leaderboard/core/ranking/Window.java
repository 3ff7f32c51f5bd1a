package leaderboard.core.ranking;

import java.util.List;
import leaderboard.core.order.Entry;
import org.jspecify.annotations.Nullable;

/**
 * Consecutive ranked entries on both sides of a place in the order.
 *
 * @param entry the player's entry, when the place is a player who has one
 * @param position how many ranked entries are before the place
 * @param exact false when the place is past the cut-off, where trimmed players may be before it too
 * @param first how many ranked entries are before the first row
 */
public record Window(
        Summary summary, @Nullable Entry entry, long position, boolean exact, long first, List<Entry> rows) {

    public int rowsBefore() {
        return (int) (position - first);
    }

    /** So many rows before the place and from it on. Where one side has too few, the other gives more. */
    Window centred(int before, int after) {
        long from = Math.max(first, Math.min(position - before, first + rows.size() - before - after));
        return slice(from, from + before + after);
    }

    /** The rows at these positions, as far as the window has them. */
    public Window slice(long from, long to) {
        int start = Math.clamp(from - first, 0, rows.size());
        int end = Math.clamp(to - first, start, rows.size());
        return new Window(summary, null, first + start, true, first + start, rows.subList(start, end));
    }
}
