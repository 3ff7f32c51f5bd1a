package leaderboard.core.store;

import java.util.List;
import java.util.Optional;

/** The periods that wait in the live store to be archived. */
public interface SealedPeriods {
    /** Longest waiting first. */
    List<IndexedPeriod> waiting();

    /** Finishes the period's seal if need be. Empty when nothing is left to archive; it then waits no longer. */
    Optional<SealedPeriod> open(IndexedPeriod waiting);
}
