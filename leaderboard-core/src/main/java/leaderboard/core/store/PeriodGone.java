package leaderboard.core.store;

import java.util.Optional;
import java.util.function.Supplier;

/** The period has left the live store. Its entries are in the archive, unless they are no longer kept. */
public final class PeriodGone extends RuntimeException {
    private final long erasures;

    public PeriodGone(long erasures) {
        super("The period has left Redis", null, false, false);
        this.erasures = erasures;
    }

    /** How many erasures the board has had. Archived rows that were cached under another count must not be served. */
    public long erasures() {
        return erasures;
    }

    /** Runs a call on a live period, and returns nothing if the period has left. */
    public static <T> Optional<T> unlessGone(Supplier<T> call) {
        try {
            return Optional.of(call.get());
        } catch (PeriodGone gone) {
            return Optional.empty();
        }
    }
}
