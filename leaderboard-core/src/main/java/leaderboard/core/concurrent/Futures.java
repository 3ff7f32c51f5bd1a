package leaderboard.core.concurrent;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import leaderboard.core.value.Problem;

/** Waiting, with failures thrown as they were and an interruption turned into a problem for the caller. */
public final class Futures {
    private Futures() {}

    /** Waits for a result, and throws its failure as it was thrown. */
    public static <T> T await(CompletableFuture<T> future) {
        // A plain join would wrap each failure with a stack trace, and every archived read meets one.
        future.handle((_, _) -> true).join();
        if (future.state() == Future.State.FAILED && future.exceptionNow() instanceof RuntimeException failure) {
            throw failure;
        }
        return future.join();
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
}
