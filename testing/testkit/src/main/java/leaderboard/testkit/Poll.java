package leaderboard.testkit;

import java.time.Duration;
import java.util.function.BooleanSupplier;

/** Polls for a state that servers reach by themselves. */
final class Poll {
    private static final Duration LIMIT = Duration.ofMinutes(3);

    private Poll() {}

    static void until(String what, BooleanSupplier condition) {
        long start = System.nanoTime();
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() - start > LIMIT.toNanos()) {
                throw new IllegalStateException("Waited " + LIMIT + " until " + what);
            }
            Unchecked.run(() -> Thread.sleep(50));
        }
    }
}
