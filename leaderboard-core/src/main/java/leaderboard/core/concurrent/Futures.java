package leaderboard.core.concurrent;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.function.Function;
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

    /** Does the work for all items at once, and returns the results in order. It throws the first failure only when all have ended. */
    public static <T, R> List<R> inParallel(List<T> items, Function<T, R> work) {
        if (items.size() == 1) {
            return List.of(work.apply(items.getFirst()));
        }
        List<CompletableFuture<R>> results = new ArrayList<>();
        for (T item : items) {
            CompletableFuture<R> result = new CompletableFuture<>();
            results.add(result);
            Thread.startVirtualThread(() -> {
                try {
                    result.complete(work.apply(item));
                } catch (RuntimeException | Error e) {
                    result.completeExceptionally(e);
                }
            });
        }
        results.forEach(result -> result.handle((_, _) -> true).join());
        return results.stream().map(Futures::await).toList();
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
