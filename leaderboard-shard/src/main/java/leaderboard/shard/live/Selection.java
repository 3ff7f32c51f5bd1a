package leaderboard.shard.live;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.stream.LongStream;
import leaderboard.shard.order.Entry;
import leaderboard.shard.order.Layout;
import leaderboard.shard.redis.Refusal;
import org.springframework.stereotype.Component;

/**
 * Finds a key near a board-wide position without reading what is before it.
 *
 * <p>The position lies between a low and a high index in every shard. Each step takes a pivot from the shard whose
 * range is widest and counts it in all, which moves one of the bounds to it. Hashing spreads ranks evenly, so
 * interpolated pivots arrive in about three steps; after a few more it halves instead, which ends on any spread.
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

    /** A key, and the position that it had when it was counted. */
    record Landmark(String key, long position) {}

    private record Stretch(long incarnation, String period, long number) {}

    /** An index in a shard, and the position that it stands for or is expected to. */
    private record Pivot(int shard, long index, long position) {}

    /**
     * A key that is about {@code reach} positions from the target, or nearer.
     *
     * @param sizes each shard's ranked members
     */
    Landmark near(Prober prober, long[] sizes, long target, int reach) {
        Stretch stretch = new Stretch(
                prober.batch().board().incarnation(), prober.batch().period().name(), target / POSITIONS_PER_GUESS);
        long[] low = new long[sizes.length];
        long[] high = sizes;
        // Closer than this, fetching the rows in between costs less than another step.
        long slack = reach + 32 + 2L * sizes.length;
        Landmark best = new Landmark(Layout.START, 0);
        for (int step = 0; Math.abs(best.position - target) > slack; step++) {
            Pivot guess = step == 0 ? guesses.getIfPresent(stretch) : null;
            Pivot pivot = guess == null
                    ? between(low, high, target, step)
                    : new Pivot(
                            guess.shard, Math.max(0, guess.index + (target - guess.position) / sizes.length), target);
            Reading reading = prober.read(new Probe(Probe.Kind.INDEX, pivot.shard, Long.toString(pivot.index), 0, 0));
            Entry found = reading.anchor();
            if (found == null) {
                high[pivot.shard] = Math.min(high[pivot.shard], pivot.index);
                continue;
            }
            if (reading.position() > target) {
                high = reading.counts();
            } else {
                low = reading.counts();
                low[pivot.shard]++;
            }
            best = new Landmark(found.keyBefore(), reading.position());
            if (Math.abs(best.position - target) <= slack && guess == null) {
                guesses.put(stretch, new Pivot(pivot.shard, pivot.index, best.position));
            }
        }
        return best;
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
