package leaderboard.core.ranking;

import leaderboard.core.board.Rewards;
import leaderboard.core.period.Period;
import leaderboard.core.period.PeriodState;

/**
 * A period as one read found it.
 *
 * @param total all players; {@code ranked} leaves out the trimmed ones
 * @param incomplete Redis may have lost some of its scores
 */
public record Summary(Period period, PeriodState state, long total, long ranked, Rewards rewards, boolean incomplete) {
    /** The same with another number of players, all of whom are ranked if all were. */
    Summary withTotal(long players) {
        return new Summary(
                period, state, players, ranked == total ? players : Math.min(ranked, players), rewards, incomplete);
    }
}
