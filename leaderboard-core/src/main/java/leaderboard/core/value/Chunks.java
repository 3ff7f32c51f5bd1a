package leaderboard.core.value;

import java.util.ArrayList;
import java.util.List;

/** Cuts work into pieces of bounded size. */
public final class Chunks {
    private Chunks() {}

    /** Views of consecutive parts of the list, each of up to {@code size} items. */
    public static <T> List<List<T>> of(List<T> items, int size) {
        List<List<T>> chunks = new ArrayList<>();
        for (int from = 0; from < items.size(); from += size) {
            chunks.add(items.subList(from, Math.min(items.size(), from + size)));
        }
        return chunks;
    }
}
