package leaderboard.shard.redis;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import leaderboard.shard.value.Problem;

/** Paces the retries of a refused call, and ends them with a 503 when they have gone on too long. */
public final class Patience {
    private static final long LIMIT_NANOS = TimeUnit.SECONDS.toNanos(2);
    private static final long MAX_PAUSE_MILLIS = 100;

    private long deadline;
    private int tries;

    /** Returns when it is time for the next try: at once after the first refusal, then after growing pauses. */
    public void after(Refusal refusal) {
        if (tries++ == 0) {
            deadline = System.nanoTime() + LIMIT_NANOS;
        } else if (System.nanoTime() - deadline > 0 && tries > 3) {
            throw refusal.toProblem();
        } else {
            sleep(Duration.ofMillis(Math.min(MAX_PAUSE_MILLIS, (long) tries * tries)));
        }
    }

    /** The reason for a refusal has been dealt with, and the time that took does not count. */
    public void progress() {
        deadline = System.nanoTime() + LIMIT_NANOS;
        tries = Math.min(tries, 1);
    }

    public static void sleep(Duration time) {
        try {
            Thread.sleep(time);
        } catch (InterruptedException e) {
            throw interrupted(e);
        }
    }

    public static Problem interrupted(InterruptedException cause) {
        Thread.currentThread().interrupt();
        return Problem.Code.UNAVAILABLE.because("The service is stopping; try again", cause);
    }

    /** Waits for a result, and throws its failure as it was thrown. */
    public static <T> T await(CompletableFuture<T> future) {
        // A plain join would wrap each refusal with a stack trace, and every archived read meets one.
        future.handle((_, _) -> true).join();
        if (future.state() == Future.State.FAILED && future.exceptionNow() instanceof RuntimeException failure) {
            throw failure;
        }
        return future.join();
    }
}
