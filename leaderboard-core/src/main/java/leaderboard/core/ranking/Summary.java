package leaderboard.core.ranking;

import leaderboard.core.board.Rewards;
import leaderboard.core.group.Group;
import leaderboard.core.period.Period;
import leaderboard.core.period.PeriodState;
import org.jspecify.annotations.Nullable;

/**
 * A period as one read found it.
 *
 * @param total all players; {@code ranked} leaves out the trimmed ones
 * @param incomplete Redis may have lost some of its scores
 * @param revision of an archived period, from 1; 0 for any other
 * @param bounds the times that it covers, which move for a rolling window; null for all time
 */
public record Summary(
        Period period,
        PeriodState state,
        long total,
        long ranked,
        Rewards rewards,
        boolean incomplete,
        int revision,
        @Nullable Bounds bounds) {
    public record Bounds(long start, long end) {}

    /** For a period that does not move. */
    public Summary(
            Period period,
            PeriodState state,
            long total,
            long ranked,
            Rewards rewards,
            boolean incomplete,
            int revision) {
        this(
                period,
                state,
                total,
                ranked,
                rewards,
                incomplete,
                revision,
                period.hasBounds() ? new Bounds(period.start(), period.end()) : null);
    }
    /** For a period that has not been archived. */
    public Summary(Period period, PeriodState state, long total, long ranked, Rewards rewards, boolean incomplete) {
        this(period, state, total, ranked, rewards, incomplete, 0);
    }
    /** For the list of its groups, of which there are this many. */
    public Summary ofTotals(long groups) {
        return new Summary(period, state, groups, groups, Rewards.NONE, incomplete, revision, bounds);
    }

    /** For one of its groups. */
    public Summary ofGroup(Group group, long players) {
        return new Summary(period, state, players, players, rewards.within(group), incomplete, revision, bounds);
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
                revision,
                bounds);
    }
}
