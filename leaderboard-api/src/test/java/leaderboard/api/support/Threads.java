package leaderboard.api.support;

import java.util.concurrent.CompletableFuture;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** Runs test code concurrently. */
public final class Threads {
    private Threads() {}

    /** Runs the work once for each number below {@code count}, all at once, and rethrows a failure when all have ended. */
    public static void race(int count, IntConsumer work) {
        CompletableFuture.allOf(IntStream.range(0, count)
                        .mapToObj(number ->
                                CompletableFuture.runAsync(() -> work.accept(number), Thread::startVirtualThread))
                        .toArray(CompletableFuture<?>[]::new))
                .join();
    }
}
