package leaderboard.core.concurrent;

import java.util.function.BooleanSupplier;

/** Long work that goes in bounded steps. */
public final class Steps {
    private Steps() {}

    /** Runs the step until it returns false. */
    public static void repeat(BooleanSupplier step) {
        boolean more;
        do {
            more = step.getAsBoolean();
        } while (more);
    }
}
