package leaderboard.core.ranking;

import leaderboard.core.board.Rewards;
import leaderboard.core.period.Period;
import leaderboard.core.period.PeriodState;

/**
 * A period as one read found it.
 *
 * @param total all players; {@code ranked} leaves out the trimmed ones
 * @param incomplete Redis may have lost some of its scores
 * @param revision of an archived period, from 1; 0 for any other
 */
public record Summary(
        Period period, PeriodState state, long total, long ranked, Rewards rewards, boolean incomplete, int revision) {
    /** For a period that has not been archived. */
    public Summary(Period period, PeriodState state, long total, long ranked, Rewards rewards, boolean incomplete) {
        this(period, state, total, ranked, rewards, incomplete, 0);
    }
    /** The same with another number of players, all of whom are ranked if all were. */
    public Summary withTotal(long players) {
        return new Summary(
                period,
                state,
                players,
                ranked == total ? players : Math.min(ranked, players),
                rewards,
                incomplete,
                revision);
    }
}
