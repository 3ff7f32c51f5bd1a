package leaderboard.service.board;

import java.util.HashSet;
import java.util.Set;
import leaderboard.archive.event.EventLog;
import leaderboard.core.board.Board;
import leaderboard.core.period.Period;
import leaderboard.core.value.Problem;
import leaderboard.shard.LiveBoard;
import org.springframework.stereotype.Component;

/** Decides what a patch does to a board's seasons. */
@Component
record SeasonChanges(EventLog events) {

    /**
     * Returns the names of the seasons that are removed or moved, which must have no entries. An open season whose end
     * moves to a future time is not among them, since all of its entries still belong to it.
     */
    Set<String> check(LiveBoard live, Board next, long now) {
        Board board = live.board();
        Set<String> moved = new HashSet<>();
        for (Period season : board.calendar().seasons()) {
            Period after = next.storedPeriod(season.name());
            boolean onlyEndMoves =
                    after != null && after.start() == season.start() && season.holds(now) && after.holds(now);
            if (!season.equals(after) && !onlyEndMoves) {
                moved.add(season.name());
            }
        }
        for (Period season : next.calendar().seasons()) {
            if (!season.equals(board.storedPeriod(season.name())) && wasSealed(live, season)) {
                throw Problem.Code.BOARD_CONFLICT.because("cadences: " + season.name()
                        + " has been sealed and never opens again; give the season with the new dates a new name");
            }
        }
        return moved;
    }

    /** A seal passes from the index to the shards, so they are asked in that order. */
    private boolean wasSealed(LiveBoard live, Period season) {
        return live.index().isSealing(season)
                || live.periods().hasLeft(season)
                || events.wasArchived(live.board(), season);
    }
}
