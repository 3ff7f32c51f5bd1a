package leaderboard.service.board;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import leaderboard.core.concurrent.Futures;
import leaderboard.core.store.Refusal;

/** Paces the tries of refused work, and ends them when they have gone on for too long. */
final class RetryBackoff {
    private static final long LIMIT_NANOS = TimeUnit.SECONDS.toNanos(2);
    private static final long MAX_PAUSE_MILLIS = 100;

    private long deadline;
    private int refusals;

    /** Returns when it is time for the next try: at once after the first refusal, and then after growing pauses. */
    void pauseAfter(Refusal refusal) {
        if (refusals++ == 0) {
            deadline = System.nanoTime() + LIMIT_NANOS;
        } else if (System.nanoTime() - deadline > 0 && refusals > 3) {
            throw refusal.toProblem();
        } else {
            Futures.sleep(Duration.ofMillis(Math.min(MAX_PAUSE_MILLIS, (long) refusals * refusals)));
        }
    }

    /** Starts the time allowed afresh, because the cause of the last refusal has gone. */
    void restart() {
        deadline = System.nanoTime() + LIMIT_NANOS;
        refusals = Math.min(refusals, 1);
    }
}
