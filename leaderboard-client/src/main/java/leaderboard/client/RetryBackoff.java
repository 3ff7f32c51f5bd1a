package leaderboard.client;

import java.time.Duration;
import java.util.concurrent.ThreadLocalRandom;

/** The pauses between the attempts of one call, and the time that is left for them. */
final class RetryBackoff {
    private static final long FIRST_MILLIS = 50;
    private static final long LONGEST_MILLIS = 2000;

    private final long start = System.nanoTime();
    private final Duration limit;
    private long ceilingMillis = FIRST_MILLIS;

    RetryBackoff(Duration limit) {
        this.limit = limit;
    }

    Duration left() {
        return limit.minusNanos(System.nanoTime() - start);
    }

    /** What the service asked for and a random extra that doubles, so that its callers do not all return at once. */
    Duration nextPause(LeaderboardException failure) {
        long extra = ThreadLocalRandom.current().nextLong(ceilingMillis / 2, ceilingMillis);
        ceilingMillis = Math.min(2 * ceilingMillis, LONGEST_MILLIS);
        return failure.retryAfter().plusMillis(extra);
    }

    /** Waits for the next attempt. Throws the failure if the pause would pass the limit, or is interrupted. */
    void pauseOrThrow(LeaderboardException failure) {
        Duration pause = nextPause(failure);
        if (pause.compareTo(left()) >= 0) {
            throw failure;
        }
        try {
            Thread.sleep(pause.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw failure;
        }
    }
}
