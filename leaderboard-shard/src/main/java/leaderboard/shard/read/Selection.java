package leaderboard.shard.read;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.stream.LongStream;
import leaderboard.core.board.Board;
import leaderboard.core.order.Layout;
import leaderboard.core.store.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * Finds a bound near a board-wide position without reading what is before it.
 *
 * <p>The position lies between a low and a high index in every shard. Each step takes a pivot from the shard whose
 * range is widest and counts it in all, which moves one of the bounds to it. Hashing spreads ranks evenly, so
 * interpolated pivots arrive in about three steps; after a few more it halves instead, which ends on any spread. Where
 * one script reads all the shards, the step that arrives also brings the page's rows.
 *
 * <p>Where a search ended is remembered, and the next one nearby starts there and usually needs one step. That is only a
 * guess at a pivot: it is counted like any other, so a stale one costs a step and never a wrong rank.
 */
public final class Selection {
    private static final int INTERPOLATED_STEPS = 6;
    private static final int POSITIONS_PER_GUESS = 512;
    private static final int GUESSES = 30_000;

    private final Cache<Stretch, Pivot> guesses =
            Caffeine.newBuilder().maximumSize(GUESSES).executor(Runnable::run).build();

    private record Stretch(long incarnation, String period, String group, long number) {}

    /** An index in a shard, and the position that it had or is expected to have. */
    private record Pivot(int shard, long index, long position) {}

    /** Up to this far outside a page, fetching the rows in between costs less than another step. */
    private static int leeway(Board board) {
        return 32 + 2 * board.shards();
    }

    /** Takes the first step towards the page, or only reads the shards' sizes if there is nothing to guess from. */
    Search begin(Prober prober, long position, int limit) {
        return new Search(prober, position, limit);
    }

    final class Search {
        private final Prober prober;
        private final Board board;
        private final Probe.Page page;
        private final Stretch stretch;
        private @Nullable Pivot pivot;
        private ShardReplies replies;

        private Search(Prober prober, long position, int limit) {
            this.prober = prober;
            board = prober.script().board();
            page = new Probe.Page(
                    position, position + limit, position - leeway(board), position + limit + leeway(board));
            long middle = position + limit / 2;
            stretch = new Stretch(
                    board.incarnation(), prober.script().period().name(), prober.label(), middle / POSITIONS_PER_GUESS);
            // In a single shard, the position is the index.
            Pivot guess = board.shards() == 1 ? new Pivot(0, middle, middle) : guesses.getIfPresent(stretch);
            pivot = guess == null
                    ? null
                    : new Pivot(
                            guess.shard, Math.max(0, guess.index + (middle - guess.position) / board.shards()), middle);
            replies = prober.read(pivot == null ? Probe.at(Layout.START, 0, 0) : probe(pivot));
        }

        ShardReplies replies() {
            return replies;
        }

        /** Replies whose anchor is in or near the page; they have none when the start of the list is. */
        ShardReplies narrow(long ranked) {
            // Any bound inside the page will do, so the search aims at its middle.
            long target = (page.from() + Math.min(page.to(), ranked)) / 2;
            long[] low = new long[board.shards()];
            long[] high = replies.sizes();
            int step = 0;
            for (; !isNear(); step++) {
                if (pivot != null && replies.anchor() == null) {
                    high[pivot.shard] = Math.min(high[pivot.shard], pivot.index);
                } else if (pivot != null && replies.position() > target) {
                    high = replies.counts();
                } else if (pivot != null) {
                    low = replies.counts();
                    low[pivot.shard]++;
                }
                pivot = between(low, high, target, step);
                replies = prober.read(probe(pivot));
            }
            if (step > 0 && pivot != null) {
                guesses.put(stretch, new Pivot(pivot.shard, pivot.index, replies.position()));
            }
            return replies;
        }

        private boolean isNear() {
            return (pivot == null || replies.anchor() != null) && page.isNear(replies.position());
        }

        private Probe probe(Pivot at) {
            return new Probe.AtIndex(at.shard, at.index, prober.script().readsAllAtOnce() ? page : Probe.Page.NONE);
        }
    }

    private static Pivot between(long[] low, long[] high, long target, int step) {
        int widest = 0;
        for (int i = 1; i < low.length; i++) {
            widest = high[i] - low[i] > high[widest] - low[widest] ? i : widest;
        }
        long width = high[widest] - low[widest];
        if (width <= 0 || step > 64 + 8 * low.length) {
            // Writes have moved the entries from under the bounds.
            throw new Refusal(Refusal.Reason.BUSY);
        }
        long below = LongStream.of(low).sum();
        double share = step < INTERPOLATED_STEPS
                ? (double) (target - below) / Math.max(1, LongStream.of(high).sum() - below)
                : 0.5;
        return new Pivot(widest, low[widest] + Math.clamp((long) (share * (double) width), 0, width - 1), target);
    }
}
