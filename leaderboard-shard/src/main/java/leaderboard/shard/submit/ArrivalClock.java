package leaderboard.shard.submit;

import java.time.Clock;
import java.util.concurrent.atomic.AtomicLong;
import leaderboard.shard.value.Times;
import org.springframework.stereotype.Component;

/** Gives submissions their default time. No two get the same, so of two sent in turn the first wins a tie. */
@Component
public final class ArrivalClock {
    private final Clock clock;
    private final AtomicLong last = new AtomicLong(Long.MIN_VALUE / 2);

    public ArrivalClock(Clock clock) {
        this.clock = clock;
    }

    public long next() {
        long now = Times.now(clock);
        return last.updateAndGet(previous -> Math.max(previous + 1, now));
    }
}
