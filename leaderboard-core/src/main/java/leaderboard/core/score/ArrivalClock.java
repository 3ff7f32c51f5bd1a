package leaderboard.core.score;

import java.time.Clock;
import java.util.concurrent.atomic.AtomicLong;
import leaderboard.core.value.Times;

/** Gives submissions their default time. No two get the same time, so the earlier of two equal scores wins their tie. */
public final class ArrivalClock {
    private static final long MAX_LEAD = 5 * Times.SECOND;

    private final Clock clock;
    private final AtomicLong last = new AtomicLong(Long.MIN_VALUE / 2);

    public ArrivalClock(Clock clock) {
        this.clock = clock;
    }

    /** After the clock has been set back by more than a moment, this goes back with it. */
    public long next() {
        long now = Times.now(clock);
        return last.updateAndGet(previous -> previous < now || previous > now + MAX_LEAD ? now : previous + 1);
    }
}
