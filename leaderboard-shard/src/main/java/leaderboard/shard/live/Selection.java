package leaderboard.shard.live;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.stream.LongStream;
import leaderboard.shard.board.Board;
import leaderboard.shard.order.Layout;
import leaderboard.shard.redis.Refusal;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * Finds a key near a board-wide position without reading what is before it.
 *
 * <p>The position lies between a low and a high index in every shard. Each step takes a pivot from the shard whose
 * range is widest and counts it in all, which moves one of the bounds to it. Hashing spreads ranks evenly, so
 * interpolated pivots arrive in about three steps; after a few more it halves instead, which ends on any spread. Where
 * one script reads all the shards, the step that arrives also brings the page's rows.
 *
 * <p>Where a search ended is remembered, and the next one nearby starts there and usually needs one step. That is only a
 * guess at a pivot: it is counted like any other, so a stale one costs a step and never a wrong rank.
 */
@Component
public final class Selection {
    private static final int INTERPOLATED_STEPS = 6;
    private static final int POSITIONS_PER_GUESS = 512;
    private static final int GUESSES = 30_000;

    private final Cache<Stretch, Pivot> guesses =
            Caffeine.newBuilder().maximumSize(GUESSES).executor(Runnable::run).build();

    private record Stretch(long incarnation, String period, long number) {}

    /** An index in a shard, and the position that it had or is expected to have. */
    private record Pivot(int shard, long index, long position) {}

    /** Up to this far outside a page, fetching the rows in between costs less than another step. */
    static int leeway(Board board) {
        return 32 + 2 * board.shards();
    }

    /** Takes the first step towards the page, or only reads the shards' sizes if there is nothing to guess from. */
    Search begin(Prober prober, long position, int limit) {
        return new Search(prober, position, limit);
    }

    final class Search {
        private final Prober prober;
        private final Board board;
        private final long from;
        private final long to;
        private final Stretch stretch;
        private @Nullable Pivot pivot;
        private Reading reading;

        private Search(Prober prober, long position, int limit) {
            this.prober = prober;
            board = prober.batch().board();
            from = position;
            to = position + limit;
            long middle = position + limit / 2;
            stretch = new Stretch(board.incarnation(), prober.batch().period().name(), middle / POSITIONS_PER_GUESS);
            Pivot guess = guesses.getIfPresent(stretch);
            pivot = guess == null
                    ? null
                    : new Pivot(
                            guess.shard, Math.max(0, guess.index + (middle - guess.position) / board.shards()), middle);
            reading = prober.read(pivot == null ? Probe.key(Layout.START, 0, 0) : probe(pivot));
        }

        Reading reading() {
            return reading;
        }

        /** A reading whose anchor is in or near the page; it has none when the start of the list is. */
        Reading narrow(long ranked) {
            // Any key inside the page will do, so the search aims at its middle.
            long target = (from + Math.min(to, ranked)) / 2;
            long[] low = new long[board.shards()];
            long[] high = reading.sizes();
            int step = 0;
            for (; !isNear(); step++) {
                if (pivot != null && reading.anchor() == null) {
                    high[pivot.shard] = Math.min(high[pivot.shard], pivot.index);
                } else if (pivot != null && reading.position() > target) {
                    high = reading.counts();
                } else if (pivot != null) {
                    low = reading.counts();
                    low[pivot.shard]++;
                }
                pivot = between(low, high, target, step);
                reading = prober.read(probe(pivot));
            }
            if (step > 0 && pivot != null) {
                guesses.put(stretch, new Pivot(pivot.shard, pivot.index, reading.position()));
            }
            return reading;
        }

        private boolean isNear() {
            return (pivot == null || reading.anchor() != null)
                    && reading.position() >= from - leeway(board)
                    && reading.position() <= to + leeway(board);
        }

        private Probe probe(Pivot at) {
            boolean withRows = prober.batch().readsAllAtOnce();
            return new Probe(
                    Probe.Kind.INDEX, at.shard, Long.toString(at.index), withRows ? from : 0, withRows ? to : 0);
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
