package leaderboard.core.store;

/**
 * A period that waits for a job. Its board may have been deleted since.
 *
 * @param since when it began to wait, in microseconds
 */
public record IndexedPeriod(String board, long incarnation, String period, long since) {
    @Override
    public String toString() {
        return period + " of " + board;
    }
}
