package leaderboard.shard.live;

import java.util.stream.LongStream;
import leaderboard.shard.order.Entry;
import leaderboard.shard.order.Layout;
import leaderboard.shard.redis.Refusal;

/**
 * Finds a key near a board-wide position without reading what is before it.
 *
 * <p>The position lies between a low and a high index in every shard. Each step takes a pivot from the shard whose
 * range is widest and counts it in all, which moves one of the bounds to it. Hashing spreads ranks evenly, so
 * interpolated pivots arrive in about three steps; after a few more it halves instead, which ends on any spread.
 */
final class Selection {
    private static final int INTERPOLATED_STEPS = 6;

    private Selection() {}

    /** A key, and the position that it had when it was counted. */
    record Landmark(String key, long position) {}

    /** @param sizes each shard's ranked members */
    static Landmark near(Prober prober, long[] sizes, long target) {
        long[] low = new long[sizes.length];
        long[] high = sizes;
        // Closer than this, fetching the rows in between costs less than another step.
        long slack = 32 + 2L * sizes.length;
        Landmark best = new Landmark(Layout.START, 0);
        for (int step = 0; Math.abs(best.position - target) > slack; step++) {
            int widest = widest(low, high);
            long width = high[widest] - low[widest];
            if (width <= 0 || step > 64 + 8 * sizes.length) {
                // Writes have moved the entries from under the bounds.
                throw new Refusal(Refusal.Reason.BUSY);
            }
            long below = LongStream.of(low).sum();
            double share = step < INTERPOLATED_STEPS
                    ? (double) (target - below)
                            / Math.max(1, LongStream.of(high).sum() - below)
                    : 0.5;
            long index = low[widest] + Math.clamp((long) (share * (double) width), 0, width - 1);
            Reading reading = prober.read(new Probe(Probe.Kind.INDEX, widest, Long.toString(index), 0, 0));
            Entry pivot = reading.anchor();
            if (pivot == null) {
                high[widest] = index;
                continue;
            }
            if (reading.position() > target) {
                high = reading.counts();
            } else {
                low = reading.counts();
                low[widest]++;
            }
            best = new Landmark(pivot.keyBefore(), reading.position());
        }
        return best;
    }

    private static int widest(long[] low, long[] high) {
        int widest = 0;
        for (int i = 1; i < low.length; i++) {
            widest = high[i] - low[i] > high[widest] - low[widest] ? i : widest;
        }
        return widest;
    }
}
