package leaderboard.service.board;

import java.util.Optional;
import leaderboard.core.value.Problem;
import org.springframework.dao.DataAccessException;
import org.springframework.transaction.TransactionException;

/** What a failure of one of the stores means to a caller. */
public final class StoreFailures {
    private StoreFailures() {}

    /** Empty for a failure that is neither a problem nor a store's, and so is a fault in the service. */
    public static Optional<Problem> toProblem(Throwable failure) {
        return Optional.ofNullable(
                switch (failure) {
                    case Problem problem -> problem;

                    case DataAccessException _, TransactionException _ ->
                        Problem.Code.UNAVAILABLE.because(
                                "MySQL is not available, and board changes and archived reads need it; try again",
                                failure);
                    default -> null;
                });
    }

    /**
     * Runs the rest of a change of which a part may have taken effect, as even a failed commit may have. A failure then
     * says that the outcome is unknown, and never that nothing was applied.
     */
    public static void afterPartialChange(Runnable rest) {
        try {
            rest.run();
        } catch (RuntimeException failure) {
            throw asOutcomeUnknown(failure);
        }
    }

    /** The failure as {@link #afterPartialChange} would throw it. */
    public static RuntimeException asOutcomeUnknown(RuntimeException failure) {
        return toProblem(failure)
                .<RuntimeException>map(Problem::asOutcomeUnknown)
                .orElse(failure);
    }
}
