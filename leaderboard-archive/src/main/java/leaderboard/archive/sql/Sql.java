package leaderboard.archive.sql;

import leaderboard.shard.value.Problem;
import org.springframework.dao.DataAccessException;
import org.springframework.transaction.TransactionException;

/** What a failure of MySQL means to a caller. */
public final class Sql {
    private Sql() {}

    public static Problem unavailable(RuntimeException cause) {
        return Problem.Code.UNAVAILABLE.because(
                "MySQL is not available, and board changes and archived reads need it; try again", cause);
    }

    /** As {@link Problem#begun}, where MySQL takes part: a failed commit may still have committed. */
    public static void begun(Runnable rest) {
        Problem.begun(() -> {
            try {
                rest.run();
            } catch (DataAccessException | TransactionException e) {
                throw unavailable(e);
            }
        });
    }
}
